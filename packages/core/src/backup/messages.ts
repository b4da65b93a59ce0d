import {
  counted,
  explainer,
  type Language,
  listed,
  type Localised,
  type ProblemTexts,
} from '../kit/messages.ts';
import { type BackupProblem, type Counts, LARGEST_BACKUP, type Section } from './format.ts';
import type { NamedPlayer } from '../players/player.ts';
import type { PlayerMatch } from './match-players.ts';
import type { Restoration } from './restore.ts';

const MEGABYTES = LARGEST_BACKUP / 1024 / 1024;

type Unit = readonly [one: string, many: string];

const EN_ITEMS: Record<Section, string> = {
  settings: 'setting',
  unfinished: 'unfinished game',
  seats: 'online game',
  'quiz-seats': 'place in a quiz',
  quizzes: 'quiz report',
  decks: 'practice deck',
  finished: 'finished game',
  reviews: 'review',
  players: 'player',
  preferences: 'preference',
  packs: 'pack',
  unkept: 'pack from a link or a file',
  pictures: 'picture',
};

const ES_ITEMS: typeof EN_ITEMS = {
  settings: 'el ajuste',
  unfinished: 'la partida sin terminar',
  seats: 'la partida en línea',
  'quiz-seats': 'la plaza de concurso',
  quizzes: 'el informe de concurso',
  decks: 'el mazo de práctica',
  pictures: 'la imagen',
  finished: 'la partida terminada',
  reviews: 'el análisis',
  players: 'el jugador',
  preferences: 'la preferencia',
  packs: 'el paquete',
  unkept: 'el paquete de un enlace o archivo',
};

const en = {
  problems: {
    'backup-too-big': () => `A backup cannot be larger than ${MEGABYTES} MB.`,
    'backup-foreign': () => 'This file is not a WorldCraft backup.',
    'backup-unreadable': ({ cause }) =>
      cause === 'checksum'
        ? 'This backup is damaged or has been edited: its checksum is wrong or missing.'
        : 'This backup is incomplete or damaged.',
    'backup-newer': () =>
      'This backup comes from a newer version of WorldCraft. Upgrade to open it.',
    'backup-damaged': ({ section, item }) =>
      `This backup is damaged: ${EN_ITEMS[section]} number ${item} is not valid.`,
  } as ProblemTexts<BackupProblem>,
  units: {
    players: ['player', 'players'],
    finished: ['finished game', 'finished games'],
    unfinished: ['unfinished game', 'unfinished games'],
    packs: ['pack', 'packs'],
    reports: ['quiz report', 'quiz reports'],
  } as Readonly<Record<keyof Counts, Unit>>,
  and: 'and',
  nothing: 'there are no players, games or packs yet',
  checking: 'Checking the backup…',
  restoring: 'Restoring…',
  restored: (what: string): string => `Restored: ${what}.`,
  wouldRestore: (what: string): string => `This would restore: ${what}.`,
  details: 'only settings and reviews',
  nothingNew: 'Everything in this backup is already here.',
  unchanged: 'Nothing was changed.',
  guest: (name: string): string => `${name} (guest)`,
  joins: (there: string, here: string): string => `${there} from the backup joins ${here} here.`,
  staysApart: (there: string, here: string): string =>
    `${there} from the backup is kept apart from ${here} here.`,
  renamed: (from: string, to: string): string => `The guest ${from} becomes "${to}".`,
  questions: {
    cdia: (there: string, here: string): string =>
      `${there} from the backup has the same CDIA as ${here} here. Are they one person?`,
    name: (there: string, here: string): string =>
      `${there} from the backup has the same name as ${here} here. Are they one person?`,
    games: (there: string, here: string): string =>
      `${there} from the backup has some of the same games as ${here} here. Are they one person?`,
  },
  twoPeople: 'Two people: keep them apart',
  onePerson: 'One person: join their games',
};

const es: typeof en = {
  problems: {
    'backup-too-big': () => `Una copia de seguridad no puede pasar de ${MEGABYTES} MB.`,
    'backup-foreign': () => 'Este archivo no es una copia de seguridad de WorldCraft.',
    'backup-unreadable': ({ cause }) =>
      cause === 'checksum'
        ? 'Esta copia de seguridad está dañada o se ha modificado: su suma de verificación falta o no coincide.'
        : 'Esta copia de seguridad está incompleta o dañada.',
    'backup-newer': () =>
      'Esta copia de seguridad es de una versión más nueva de WorldCraft. Actualiza para abrirla.',
    'backup-damaged': ({ section, item }) =>
      `Esta copia de seguridad está dañada: hay un error en ${ES_ITEMS[section]} número ${item}.`,
  },
  units: {
    players: ['jugador', 'jugadores'],
    finished: ['partida terminada', 'partidas terminadas'],
    unfinished: ['partida sin terminar', 'partidas sin terminar'],
    packs: ['paquete', 'paquetes'],
    reports: ['informe de concurso', 'informes de concursos'],
  },
  and: 'y',
  nothing: 'todavía no hay jugadores, partidas ni paquetes',
  checking: 'Comprobando la copia…',
  restoring: 'Restaurando…',
  restored: (what) => `Datos restaurados: ${what}.`,
  wouldRestore: (what) => `Se añadiría lo siguiente: ${what}.`,
  details: 'solo ajustes y análisis',
  nothingNew: 'Todo lo que hay en esta copia ya está aquí.',
  unchanged: 'No se ha cambiado nada.',
  guest: (name) => `${name} (invitado)`,
  joins: (there, here) => `${there}, de la copia, se une a ${here}, de aquí.`,
  staysApart: (there, here) => `${there}, de la copia, queda aparte de ${here}, de aquí.`,
  renamed: (from, to) => `El invitado ${from} pasa a llamarse «${to}».`,
  questions: {
    cdia: (there, here) =>
      `${there}, de la copia, tiene el mismo CDIA que ${here}, de aquí. ¿Son la misma persona?`,
    name: (there, here) =>
      `${there}, de la copia, se llama igual que ${here}, de aquí. ¿Son la misma persona?`,
    games: (there, here) =>
      `${there}, de la copia, tiene partidas que aquí son de ${here}. ¿Son la misma persona?`,
  },
  twoPeople: 'Son dos personas: dejarlas aparte',
  onePerson: 'Es la misma persona: unir sus partidas',
};

/** What both front ends say about backups and restores, by language. */
export const backupMessages: Localised<typeof en> = { es, en };

function amounts(counts: Counts, { units, and }: typeof en): string {
  const some = (['players', 'finished', 'unfinished', 'packs', 'reports'] as const)
    .filter((unit) => counts[unit] > 0)
    .map((unit) => counted(counts[unit], ...units[unit]));
  return listed(some, and);
}

function namesIn({ inBackup, here }: PlayerMatch, text: typeof en): [string, string] {
  const nameOf = ({ kind, alias }: NamedPlayer): string =>
    kind === 'guest' ? text.guest(alias) : alias;
  return [nameOf(inBackup), nameOf(here)];
}

/** Why a backup was refused, as a sentence. */
export function explainBackupProblem(problem: BackupProblem, language: Language): string {
  return explainer(backupMessages[language].problems)(problem);
}

/** "2 players, 31 finished games and 1 pack". */
export function describeCounts(counts: Counts, language: Language): string {
  return amounts(counts, backupMessages[language]) || backupMessages[language].nothing;
}

/** What a restore has brought, or with `preview` would bring, as a sentence. */
export function describeRestoration(
  { added, changed }: Restoration,
  language: Language,
  { preview = false } = {},
): string {
  const text = backupMessages[language];
  const tell = preview ? text.wouldRestore : text.restored;
  return changed ? tell(amounts(added, text) || text.details) : text.nothingNew;
}

/** Who joins whom, who is kept apart and which guests are renamed, a sentence for each. */
export function describeMatches(
  { matches = [], renamed = [] }: Pick<Restoration, 'matches' | 'renamed'>,
  language: Language,
): string[] {
  const text = backupMessages[language];
  return [
    ...matches.map((match) =>
      (match.joined ? text.joins : text.staysApart)(...namesIn(match, text)),
    ),
    ...renamed.map(({ from, to }) => text.renamed(from, to)),
  ];
}

/** The question that settles a doubtful match. */
export function askAboutMatch(match: PlayerMatch, language: Language): string {
  const text = backupMessages[language];
  return text.questions[match.reason](...namesIn(match, text));
}
