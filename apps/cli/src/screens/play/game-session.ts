import type { GameId, GameTypes, Session } from '@worldcraft/core';

/** What a game's screens need of a session, whether it is played here or in a room. */
export type GameSession = Session<GameTypes, GameId>;
