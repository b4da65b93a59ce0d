import {
  cellName,
  FLEET,
  type Placement,
  type Ship,
  shipCells,
  SIZE,
} from '@worldcraft/core/games/battleship';

/** The side of a cell in the sea's drawing. */
export const UNIT = 100;

export const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cellName(cell));
export const SHIPS = Object.keys(FLEET) as Ship[];

export function cellTransform(cell: number): string {
  return `translate(${(cell % SIZE) * UNIT} ${Math.floor(cell / SIZE) * UNIT})`;
}

/** Where a ship that is drawn across from the origin must go. */
export function shipTransform({ cell, across }: Placement): string {
  return across ? cellTransform(cell) : `${cellTransform(cell)} rotate(90 ${UNIT / 2} ${UNIT / 2})`;
}

export function shipOn(fleet: readonly Placement[], cell: number): Placement | undefined {
  return fleet.find((placement) => shipCells(placement).includes(cell));
}
