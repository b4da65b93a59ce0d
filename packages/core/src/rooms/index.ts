// What a server needs to run rooms without knowing any game's rules.
export { drawCode, readCode, tidyCode } from '../online/codes.ts';
export {
  LARGEST_MESSAGE,
  type Notices,
  type Reply,
  type Requests,
  type WireProblem,
  type WireUpdate,
} from '../online/wire.ts';
export { MAX_PICTURE_BYTES } from '../questions/picture.ts';
export { MOST_PICTURE_BYTES, MOST_QUESTIONS } from '../quiz/terms.ts';
export type { QuizUpdate } from '../quiz/view.ts';
export type { RoomTypes } from '../kit/room.ts';
export { RoomLoop } from '../session/room-loop.ts';
export type {
  Command,
  Deadline,
  HostedRoom,
  Moment,
  Reach,
  RoomServices,
  Visitor,
} from './hosted-room.ts';
export { firstEntry, openRoom } from './open-room.ts';
export { readRequest, type ServerRequests } from './requests.ts';
