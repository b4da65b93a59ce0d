export type { Measure } from '../kit/protocol.ts';
export { ARENA_GAMES } from './catalogue.ts';
export { Forfeit, type ForfeitReason } from './forfeit.ts';
export { ProtocolBot, type ProtocolBotOptions } from './protocol-bot.ts';
export { type Estimate, estimate } from './statistics.ts';
export { explainForfeit } from './texts.ts';
export {
  type ArenaRequest,
  arenaRules,
  type Bout,
  type Contestant,
  playArena,
} from './tournament.ts';
