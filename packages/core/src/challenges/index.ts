export type { Scorecard } from '../kit/daily.ts';
export { DAILY_GAMES, type DailyGame, isDailyGame } from './catalogue.ts';
export { dailyStatus, type DailyStatus, playDaily } from './daily.ts';
export { dailyResult, scorecardOf } from './daily-result.ts';
export { dealCodeOf, LONGEST_DEAL_CODE, readDealCode, type SharedDeal } from './deal-codes.ts';
export { challengeTexts } from './texts.ts';
