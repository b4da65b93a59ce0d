export { ARENA_GAMES } from './catalogue.ts';
export { Forfeit, type ForfeitReason } from './forfeit.ts';
export { ProtocolBot, type ProtocolBotOptions } from './protocol-bot.ts';
export { type Estimate, estimate } from './statistics.ts';
export { explainForfeit } from './messages.ts';
export {
  type ArenaRequest,
  arenaRules,
  type ArenaResult,
  type Contestant,
  playArena,
} from './tournament.ts';
