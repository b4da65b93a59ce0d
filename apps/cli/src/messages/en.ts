import { registrationTexts } from '@worldcraft/core/players';
import { arena } from './en-arena.ts';
import { coach } from './en-coach.ts';
import { files, packs } from './en-packs.ts';
import { help, usage } from './en-usage.ts';

export const en = {
  help,
  usage,
  files,
  packs,
  arena,
  coach,
  goodbye: 'Thank you for playing WorldCraft Arcade. Goodbye!',
  saved: 'Your game is saved. Go on with it from the menu, or with "worldcraft resume".',
  crashed: (detail: string): string =>
    `Something went wrong inside WorldCraft (${detail}). Please report it.`,
  menus: {
    solver: 'Solver',
    daily: 'Daily challenge',
    review: 'Review',
    resume: 'Resume a game',
    rules: 'Instructions',
    register: 'Register',
    players: 'Players',
    stats: 'Statistics',
    history: 'History',
    language: 'Language / Idioma',
    back: 'Back',
    choose: 'Type a number or a name.',
    notListed: 'That is not on the list. Type one of its numbers.',
  },
  keys: {
    all: 'Arrows',
    vertical: 'Up/Down',
    horizontal: 'Left/Right',
    space: 'Space',
    backspace: 'Bksp',
    move: 'move',
    change: 'change',
    choose: 'choose',
    accept: 'accept',
    proceed: 'go on',
    scroll: 'scroll',
    more: 'more below...',
    back: 'back',
    cancel: 'cancel',
    menu: 'menu',
    help: 'help',
    language: 'idioma',
    leave: 'save and quit',
  },
  commands: {
    help: pair('/help', 'show this help'),
    hint: pair('/hint', 'ask the coach; the game then earns no points'),
    undo: pair('/undo', 'take a move back'),
    resign: pair('/resign', 'give up, which is a loss'),
    lang: pair('/lang', 'switch to Spanish'),
    menu: pair('/menu', 'save and go to the menu'),
    quit: pair('/quit', 'save and quit'),
  },
  fullDisk: {
    title: 'The disk is full',
    still: 'The disk is still full',
    advice:
      'The game is paused. Free some space and try again. If you quit now, you lose only the move that could not be saved.',
    retry: 'Try again',
    playOn: 'Play on without saving',
  },
  table: {
    again: 'Play again',
    menu: 'Menu',
    quit: 'Quit',
    whatNow: 'What now?',
    helpTitle: 'Help',
    keysHeading: 'Keys',
    typingHeading: 'Type and press Enter',
    rulesHeading: 'Rules',
    plainHelp: 'Type /help for the rules and commands.',
    pressEnter: 'Press Enter to go on.',
    hidden: 'What you type is hidden.',
    unsaved: 'NOT SAVED',
    secondsLeft: (seconds: number): string => `Time left: ${seconds} s.`,
    unknownCommand: (known: string): string => `There is no such command. These work: ${known}.`,
  },
  setUp: {
    play: 'Play',
    yes: 'Yes',
    no: 'No',
    all: 'All',
    noLimit: 'No limit',
    done: 'Done',
    tick: 'Tick the ones you want. With none ticked, you get them all.',
    several: (count: number): string => `${count} chosen`,
  },
  resume: {
    none: 'There is no unfinished game.',
    noneLike: (typed: string): string => `No unfinished game matches "${typed}".`,
    several: 'Several games match. Give the id of one: "worldcraft resume --list" shows them.',
    discard: 'Discard a game',
    discarded: 'The game was discarded.',
    moves: (count: number): string => (count === 1 ? '1 move' : `${count} moves`),
  },
  register: {
    ...registrationTexts.en,
    step: (step: number): string => `Register: step ${step} of 4`,
    cdiaIntro:
      'Make up your CDIA, the ASCII identification code that is yours alone. It looks like this: Maria@=z+w',
    cdia: 'Your CDIA',
    birthIntro: `Your age decides your world. ${registrationTexts.en.dateNotStored}`,
    birthDate: 'Your birth date (DD/MM/YYYY)',
    aliasIntro: 'Your alias is the name that the arcade will call you by.',
    alias: 'Your alias (5 to 24 characters, no spaces)',
    welcome: (alias: string): string => `Welcome to WorldCraft ASCII, ${alias}!`,
    namedGuest: 'Play as a guest, with my name',
    anonymousGuest: 'Play as a guest, with no name',
    notNow: 'Not now',
    cancelled: 'You left the form, so nobody was registered.',
    unfinished:
      'The registration was not finished, so nobody was registered. It needs a CDIA, a birth date, an alias, and a level or --new.',
  },
  players: {
    who: 'Who is playing?',
    anonymous: 'Guest',
    guest: 'guest',
    noName: 'A guest with no name',
    newGuest: 'New guest',
    guestIntro: "With a name, your games are kept apart from everyone else's.",
    name: 'Your name',
    remove: 'Remove a player',
    none: 'Nobody has registered yet. Try "worldcraft register".',
    headings: ['Alias', 'CDIA', 'World', 'Level'],
    standing: (world: number, level: number): string => `World ${world}, level ${level}`,
    playingAs: (player: string): string => `Playing as: ${player}`,
    confirm: (alias: string): string =>
      `Remove ${alias} and all their games? This cannot be undone.`,
    removed: (alias: string): string => `${alias} was removed, with their games.`,
    kept: (alias: string): string =>
      `${alias} was not removed. To remove without being asked, add --yes.`,
  },
  backup: {
    written: (path: string, what: string): string => `Backup saved to ${path}: ${what}.`,
    earlierKept: (path: string): string =>
      `The backup that was there may hold something that is not on this device, so it was kept as ${path}.`,
    leftOut: (place: string): string => `${place} is damaged, and was left out of the backup.`,
    copyInstead: 'Copy the data folder instead.',
    unchanged: 'Nothing was changed.',
  },
  history: {
    none: 'No finished games yet.',
    headings: ['#', 'When', 'Game', 'Player', 'Result', 'Rival'],
    results: { win: 'Win', loss: 'Loss', draw: 'Draw' },
    more: (shown: number, all: number): string =>
      `The latest ${shown} of ${all}. --limit shows more.`,
  },
  stats: { headings: ['Game', 'Won', 'Drawn', 'Lost', 'Streak (best)', ''] },
};

/** A command as it is typed, and what it does. */
function pair(typed: string, meaning: string): readonly [string, string] {
  return [typed, meaning];
}
