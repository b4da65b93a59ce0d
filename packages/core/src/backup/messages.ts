import {
  counted,
  explainer,
  type Language,
  listed,
  type Localised,
  type ProblemTexts,
} from '../kit/messages.ts';
import { type BackupProblem, type Counts, LARGEST_BACKUP, type Section } from './format.ts';
import type { Restoration } from './restore.ts';

const MEGABYTES = LARGEST_BACKUP / 1024 / 1024;

interface Texts {
  readonly problems: ProblemTexts<BackupProblem>;
  readonly units: Readonly<Record<keyof Counts, readonly [one: string, many: string]>>;
  readonly and: string;
  readonly nothing: string;
  readonly restored: (what: string) => string;
  readonly wouldRestore: (what: string) => string;
  readonly details: string;
  readonly nothingNew: string;
}

const ITEMS: Localised<Record<Section, string>> = {
  es: {
    settings: 'el ajuste',
    unfinished: 'la partida sin terminar',
    finished: 'la partida terminada',
    reviews: 'el análisis',
    players: 'el jugador',
    preferences: 'la preferencia',
    packs: 'el paquete',
  },
  en: {
    settings: 'setting',
    unfinished: 'unfinished game',
    finished: 'finished game',
    reviews: 'review',
    players: 'player',
    preferences: 'preference',
    packs: 'pack',
  },
};

const texts: Localised<Texts> = {
  es: {
    problems: {
      'backup-too-big': () => `Una copia de seguridad no puede pasar de ${MEGABYTES} MB.`,
      'backup-foreign': () => 'Este archivo no es una copia de seguridad de WorldCraft.',
      'backup-unreadable': () => 'Esta copia de seguridad está incompleta o dañada.',
      'backup-newer': () =>
        'Esta copia de seguridad es de una versión más nueva de WorldCraft. Actualiza para abrirla.',
      'backup-damaged': ({ section, item }) =>
        `Esta copia de seguridad está dañada: hay un error en ${ITEMS.es[section]} número ${item}.`,
    },
    units: {
      players: ['jugador', 'jugadores'],
      finished: ['partida terminada', 'partidas terminadas'],
      unfinished: ['partida sin terminar', 'partidas sin terminar'],
      packs: ['paquete', 'paquetes'],
    },
    and: 'y',
    nothing: 'todavía no hay jugadores, partidas ni paquetes',
    restored: (what) => `Datos restaurados: ${what}.`,
    wouldRestore: (what) => `Se añadiría lo siguiente: ${what}.`,
    details: 'solo ajustes y análisis',
    nothingNew: 'Todo lo que hay en esta copia ya está aquí.',
  },
  en: {
    problems: {
      'backup-too-big': () => `A backup cannot be larger than ${MEGABYTES} MB.`,
      'backup-foreign': () => 'This file is not a WorldCraft backup.',
      'backup-unreadable': () => 'This backup is incomplete or damaged.',
      'backup-newer': () =>
        'This backup comes from a newer version of WorldCraft. Upgrade to open it.',
      'backup-damaged': ({ section, item }) =>
        `This backup is damaged: ${ITEMS.en[section]} number ${item} is not valid.`,
    },
    units: {
      players: ['player', 'players'],
      finished: ['finished game', 'finished games'],
      unfinished: ['unfinished game', 'unfinished games'],
      packs: ['pack', 'packs'],
    },
    and: 'and',
    nothing: 'there are no players, games or packs yet',
    restored: (what) => `Restored: ${what}.`,
    wouldRestore: (what) => `This would restore: ${what}.`,
    details: 'only settings and reviews',
    nothingNew: 'Everything in this backup is already here.',
  },
};

function amounts(counts: Counts, { units, and }: Texts): string {
  const some = (['players', 'finished', 'unfinished', 'packs'] as const)
    .filter((unit) => counts[unit] > 0)
    .map((unit) => counted(counts[unit], ...units[unit]));
  return listed(some, and);
}

/** Why a backup was refused, as a sentence. */
export function explainBackupProblem(problem: BackupProblem, language: Language): string {
  return explainer(texts[language].problems)(problem);
}

/** "2 players, 31 finished games and 1 pack". */
export function describeCounts(counts: Counts, language: Language): string {
  return amounts(counts, texts[language]) || texts[language].nothing;
}

/** What a restore has brought, or with `preview` would bring, as a sentence. */
export function describeRestoration(
  { added, changed }: Restoration,
  language: Language,
  { preview = false } = {},
): string {
  const text = texts[language];
  const tell = preview ? text.wouldRestore : text.restored;
  return changed ? tell(amounts(added, text) || text.details) : text.nothingNew;
}
