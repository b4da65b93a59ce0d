export { type Debrief, debriefOf, tellDebrief } from './debrief.ts';
export { describeStanding, type Progress, progressOf } from './progress.ts';
export { nextStep, rankName } from './ranks.ts';
