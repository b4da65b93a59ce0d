// A battleship bot: it sweeps a checkerboard, and after a hit it tries the cells around it.
//
//     worldcraft arena battleship --bot master --bot "exec:node battleship.mjs"
import { stdin, stdout } from 'node:process';
import { createInterface } from 'node:readline';

const ROWS = 'ABCDEFGHIJ';
const SEA = [...ROWS].flatMap((_, row) => [...ROWS].map((_, column) => ({ row, column })));

/** The cells not yet shot at, the next one first. */
let targets = [...SEA];
let lastShot = SEA[0];

/**
 * Moves the cells that pass a test to the front of the queue.
 * @param {(cell: { row: number, column: number }) => boolean} isUrgent
 */
function prefer(isUrgent) {
  targets = [...targets.filter(isUrgent), ...targets.filter((cell) => !isUrgent(cell))];
}

/**
 * @param {string} line
 * @returns {string}
 */
function answer(line) {
  if (line.startsWith('new battleship')) {
    targets = [...SEA];
    prefer(({ row, column }) => (row + column) % 2 === 0);
  } else if (line === 'go') {
    [lastShot, ...targets] = targets;
    return `${ROWS[lastShot.row]}${lastShot.column + 1}`;
  } else if (line === 'tell hit') {
    prefer(({ row, column }) => Math.hypot(row - lastShot.row, column - lastShot.column) === 1);
  } else if (line.startsWith('new')) {
    return 'error I only play battleship';
  }
  return 'ok';
}

for await (const line of createInterface({ input: stdin })) stdout.write(`${answer(line)}\n`);
