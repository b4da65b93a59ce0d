import type { Clock } from '../kit/calendar.ts';
import type { GameTypes } from '../kit/game.ts';
import type { Computer } from './computer.ts';
import type { Match } from './match.ts';
import type { GameRecord } from './record.ts';
import type { RecordSink } from './saver.ts';
import type { Series } from './snapshot.ts';

export interface SessionParts<T extends GameTypes, Id extends string> extends RecordSink<Id> {
  readonly match: Match<T>;
  readonly record: GameRecord<Id>;
  readonly series: Series;
  readonly computer: Computer | undefined;
  readonly clock: Clock;
  /** Milliseconds before each of the computer's moves, so that they can be followed. */
  readonly pace: number;
}
