/** The way that an arrow key points. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** Cells numbered from 0 in reading order. The last row may be short. */
export interface Grid {
  readonly columns: number;
  readonly cells: number;
}

export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

/** The next cell in a direction, or none at the edge. */
export function neighbour(grid: Grid, cell: number, direction: Direction): number | undefined {
  const column = cell % grid.columns;
  if (direction === 'left' && column === 0) return undefined;
  if (direction === 'right' && column === grid.columns - 1) return undefined;
  const next = cell + { up: -grid.columns, down: grid.columns, left: -1, right: 1 }[direction];
  return next >= 0 && next < grid.cells ? next : undefined;
}
