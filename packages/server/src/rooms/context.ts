import type { RoomServices } from '@worldcraft/core/rooms';
import type { Log } from '../log.ts';
import type { RoomStore } from '../store/store.ts';
import type { Time } from '../time.ts';
import type { Committer } from './committer.ts';
import type { GameClock } from './game-clock.ts';

/** What all the rooms of a node share. */
export interface RoomContext {
  readonly store: RoomStore;
  readonly committer: Committer;
  readonly clock: GameClock;
  readonly time: Time;
  readonly services: RoomServices;
  readonly log: Log;
}
