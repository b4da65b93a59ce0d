import type { Controls } from '../../kit/controls.ts';
import { neighbour } from '../../kit/grid.ts';
import {
  enterShips,
  holding,
  previewShips,
  readPlaced,
  stepPlacing,
  writePlaced,
} from './placing.ts';
import { cellName, readCell, SEA } from './sea.ts';
import type { BattleshipTypes } from './types.ts';

const NO_SHIPS = { cursor: 0, across: true, placed: [] };

/** E5, where aiming starts. */
const MIDDLE = 44;

export const controls: Controls<BattleshipTypes> = {
  begin({ fleet, shots, touching }, previous) {
    if (fleet === null) return holding(NO_SHIPS, touching);
    const aiming = previous?.placed.length === 0 && !previous.inHand;
    return aiming ? previous : { ...NO_SHIPS, cursor: shots.at(-1)?.cell ?? MIDDLE, inHand: null };
  },

  step(draft, gesture, view) {
    if (view.fleet === null) return stepPlacing(draft, gesture, view.touching);
    if (gesture.kind === 'confirm') return { draft, move: cellName(draft.cursor) };
    if (gesture.kind === 'point') return { draft: this.preview(draft, gesture.cell, view) };
    if (gesture.kind === 'pick') {
      return { draft: this.preview(draft, gesture.cell, view), move: gesture.cell };
    }
    if (gesture.kind !== 'arrow') return { draft };
    return {
      draft: { ...draft, cursor: neighbour(SEA, draft.cursor, gesture.direction) ?? draft.cursor },
    };
  },

  preview: (draft, typed, { fleet, touching }) =>
    fleet === null
      ? previewShips(draft, typed, touching)
      : { ...draft, cursor: readCell(typed) ?? draft.cursor },

  enter: (draft, typed, { fleet, touching }) =>
    fleet === null ? enterShips(draft, typed, touching) : undefined,

  storage: {
    write: writePlaced,
    read(text, view) {
      const draft = controls.begin(view);
      return view.fleet === null ? readPlaced(draft, text, view.touching) : draft;
    },
  },
};
