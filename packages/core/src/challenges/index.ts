export { DAILY_GAMES, type DailyGame, isDailyGame } from './catalogue.ts';
export { dailyStatus, type DailyStatus, lateDays, playDaily, puzzleState } from './daily.ts';
export { dailyResult, scorecardOf } from './daily-result.ts';
export {
  dealCodeOf,
  dealCommand,
  LONGEST_DEAL_CODE,
  readDealCode,
  type SharedDeal,
} from './deal-codes.ts';
export { challengeMessages } from './messages.ts';
export { onNewDay } from './new-day.ts';
