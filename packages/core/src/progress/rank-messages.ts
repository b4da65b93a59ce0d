import type { Localised } from '../kit/messages.ts';

const en = [
  'Spark',
  'Candle',
  'Lantern',
  'Torch',
  'Bonfire',
  'Beacon',
  'Lightning',
  'Comet',
  'Aurora',
  'Star',
  'Galaxy',
];

const es: typeof en = [
  'Chispa',
  'Vela',
  'Farol',
  'Antorcha',
  'Hoguera',
  'Faro',
  'Relámpago',
  'Cometa',
  'Aurora',
  'Estrella',
  'Galaxia',
];

/** The ranks, from the lowest. They name lights and not people, so that Spanish needs no gender. */
export const rankMessages: Localised<typeof en> = { en, es };
