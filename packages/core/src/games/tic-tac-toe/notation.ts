import { at } from '../../kit/lists.ts';
import type { Localised } from '../../kit/messages.ts';
import { findByName } from '../../kit/text.ts';
import { CELLS } from './board.ts';

const CELL_NAMES: readonly Localised[] = [
  { es: 'arriba a la izquierda', en: 'top left' },
  { es: 'arriba', en: 'top' },
  { es: 'arriba a la derecha', en: 'top right' },
  { es: 'izquierda', en: 'left' },
  { es: 'centro', en: 'centre' },
  { es: 'derecha', en: 'right' },
  { es: 'abajo a la izquierda', en: 'bottom left' },
  { es: 'abajo', en: 'bottom' },
  { es: 'abajo a la derecha', en: 'bottom right' },
];

/** A cell in words. Cells count from 1, in reading order. */
export function cellName(cell: number): Localised {
  return at(CELL_NAMES, cell - 1);
}

export function readCell(text: string): number | undefined {
  return findByName(CELLS, text, (cell) => {
    const { es, en } = cellName(cell);
    return [String(cell), es, es.replace(' a la', ''), en, en.replace('centre', 'center')];
  });
}
