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
export { RoomLoop } from '../session/room-loop.ts';
export type {
  Command,
  Deadline,
  HostedRoom,
  HostedTypes,
  Moment,
  RoomServices,
  RoomUpdate,
  Visitor,
} from './hosted-room.ts';
export { firstEntry, openRoom } from './open-room.ts';
export { readRequest } from './requests.ts';
