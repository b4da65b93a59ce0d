import type { Controls, Step } from '../../kit/controls.ts';
import type { Direction } from '../../kit/grid.ts';
import { at, range } from '../../kit/lists.ts';
import { problem } from '../../kit/result.ts';
import { characters } from '../../kit/text.ts';
import { palette, randomCode, readPegs } from './pegs.ts';
import type { MastermindDraft, MastermindTypes, MastermindView } from './types.ts';

function steer(
  draft: MastermindDraft,
  direction: Direction,
  { colors }: MastermindView,
): MastermindDraft {
  const { holes, cursor } = draft;
  if (direction === 'left') return { holes, cursor: Math.max(cursor - 1, 0) };
  if (direction === 'right') return { holes, cursor: Math.min(cursor + 1, holes.length - 1) };
  const digits = palette(colors);
  const held = digits.indexOf(holes[cursor] ?? '');
  const next = direction === 'up' ? (held + 1) % colors : Math.max(held, 0) - 1;
  return { holes: holes.with(cursor, at(digits, next)), cursor };
}

/** A cell is `hole:N`, counted from 0, or `color:D` for the palette's peg with that digit. */
function pick(draft: MastermindDraft, cell: string, { colors }: MastermindView): MastermindDraft {
  const [kind, value = ''] = cell.split(':');
  const cursor = draft.holes.findIndex((_, hole) => cell === `hole:${hole}`);
  if (cursor >= 0) return { ...draft, cursor };
  if (kind !== 'color' || !palette(colors).includes(value)) return draft;
  const holes = draft.holes.with(draft.cursor, value);
  const empty = [holes.indexOf(null, draft.cursor), holes.indexOf(null)].find((hole) => hole >= 0);
  return { holes, cursor: empty ?? draft.cursor };
}

function takeBack({ holes, cursor }: MastermindDraft): MastermindDraft {
  const hole = holes[cursor] === null ? Math.max(cursor - 1, 0) : cursor;
  return { holes: holes.with(hole, null), cursor: hole };
}

function confirm(draft: MastermindDraft): Step<MastermindTypes> {
  if (draft.holes.includes(null)) return { draft, problem: problem('row-unfinished', {}) };
  return { draft, move: draft.holes.join('') };
}

export const controls: Controls<MastermindTypes> = {
  begin: ({ pegs }) => ({ holes: range(pegs).map(() => null), cursor: 0 }),

  step(draft, gesture, view) {
    switch (gesture.kind) {
      case 'arrow':
        return { draft: steer(draft, gesture.direction, view) };
      case 'point':
        return {
          draft: gesture.cell.startsWith('hole:') ? pick(draft, gesture.cell, view) : draft,
        };
      case 'pick':
        return { draft: pick(draft, gesture.cell, view) };
      case 'back':
        return { draft: takeBack(draft) };
      case 'shuffle':
        return { draft: { ...draft, holes: characters(randomCode(view, gesture.random)) } };
      case 'confirm':
        return confirm(draft);
      case 'rotate':
      case 'write':
        return { draft };
    }
  },

  preview(draft, typed, { pegs, colors }) {
    const digits = characters(readPegs(typed)).filter((digit) => palette(colors).includes(digit));
    if (digits.length === 0) return draft;
    return {
      holes: range(pegs).map((hole) => digits[hole] ?? null),
      cursor: Math.min(digits.length, pegs - 1),
    };
  },

  storage: {
    write: ({ holes }) => (holes.some(Boolean) ? holes.map((hole) => hole ?? '_').join('') : ''),
    read(text, { pegs, colors }) {
      const holes = range(pegs).map(
        (hole) => palette(colors).find((d) => d === text[hole]) ?? null,
      );
      return { holes, cursor: holes.includes(null) ? holes.indexOf(null) : pegs - 1 };
    },
  },
};
