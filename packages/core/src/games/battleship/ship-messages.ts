import type { Localised } from '../../kit/messages.ts';
import type { Ship } from './types.ts';

const en: Readonly<Record<Ship, string>> = {
  carrier: 'carrier',
  battleship: 'battleship',
  submarine: 'submarine',
  destroyer: 'destroyer',
  patrol: 'patrol boat',
};

const es: typeof en = {
  carrier: 'portaaviones',
  battleship: 'acorazado',
  submarine: 'submarino',
  destroyer: 'destructor',
  patrol: 'patrullero',
};

export const shipMessages: Localised<typeof en> = { es, en };
