// Which modules share a file. Left to itself the bundler makes a file of each small module that two
// pages use, and gzip has nothing to work on. The size budget weighs the same lists.
import { GAME_IDS } from '@worldcraft/core';

/** What every page loads: SvelteKit's two entries, the layout and the error page. */
export const SHELL = [
  /kit\/src\/runtime\/client\/entry\.js/,
  /client-optimized\/app\.js/,
  /routes\/\+layout\./,
  /routes\/\+error\./,
];

export const HOME = /routes\/\+page\./;

/** What every game loads: the page, and the modules that are imported on demand to play. */
export const PLAY = [
  /routes\/play\//,
  /lib\/table\/computer-remote\.ts/,
  /core\/dist\/play\/game-starter\.js/,
  /core\/dist\/match\/computer\.js/,
  /lib\/table\/setups\.ts/,
  /core\/dist\/storage\/(reconcile|decks|update-summary)\.js/,
];

/** What a friend loads between a link and the board. */
export const JOIN = [/routes\/join\//, /lib\/online\/entering\/RoomPage\.svelte/];

/** The table, which a game here and a game online both use. */
const TABLE = [
  /lib\/table\/(GameTable\.svelte|TableFrame\.svelte|game-state\.svelte\.ts|tools\.ts)/,
  /core\/dist\/session\/(session|snapshot|result)\.js/,
  /core\/dist\/(match\/match-rules|players\/alias)\.js/,
];

/** What is known of rooms without a socket: their addresses, and the words for them. */
const ROOMS = [
  /routes\/join\//,
  /core\/dist\/online\/(explain|listing|options)\.js/,
  /lib\/online\/(messages\.ts|icons\.ts|lack\.ts|share\.ts|Trouble\.svelte)/,
];

/**
 * A game's rules and its board.
 * @param {string} game
 * @returns {RegExp[]}
 */
export function gameModules(game) {
  return [
    new RegExp(`core/dist/games/${game}/index\\.js`),
    new RegExp(`lib/games/${game}/ui\\.ts`),
  ];
}

/** What the home page and a game both use. */
const SHARED_BY_PAGES = [
  /kit\/src\/exports\/index\.js/,
  /lib\/games\/(index|saved)\.ts/,
  /lib\/ui\/Title\.svelte/,
];

/** What several games use. It goes with the page, or the first game's file would take it. */
const SHARED_BY_GAMES = [
  /core\/dist\/kit\/(?!word\.js)/,
  /lib\/table\/(Cells\.svelte|keys\.ts|drag\.svelte\.ts)/,
];

/**
 * @param {string} name
 * @param {readonly RegExp[]} patterns
 * @returns {import('vite').Rolldown.CodeSplittingGroup}
 */
function group(name, patterns) {
  return { name, test: (id) => patterns.some((pattern) => pattern.test(id)) };
}

/** Each takes its modules with all that they import, less what an earlier one has taken. */
export const groups = [
  group('shell', [...SHELL, ...SHARED_BY_PAGES]),
  group('home', [HOME]),
  group('table', [...TABLE, ...SHARED_BY_GAMES]),
  group('play', PLAY),
  group('rooms', ROOMS),
  group('binding', [/svelte\/src\/.*\/bindings\/input\.js/]),
  group('fields', [/lib\/ui\/(Field|Chips)\.svelte/]),
  group('socket', [/lib\/online\/client\.ts/]),
  group('join', JOIN),
  ...GAME_IDS.map((game) => group(game, gameModules(game))),
];
