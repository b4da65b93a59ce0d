// The log of a match between friends. A server stores it, so every later release must read it.
import type { GameId } from '../catalogue.ts';
import type { Options } from '../kit/options.ts';
import type { Seat } from '../kit/seats.ts';
import type { Entry } from '../match/record.ts';
import type { Reaction } from '../online/wire.ts';
import type { Member, Moment } from './hosted-room.ts';
import type { Dealt } from './round.ts';

export interface OpeningEntry {
  readonly kind: 'match';
  readonly game: GameId;
  readonly rulesVersion: number;
  readonly options: Options;
  readonly clock: number | null;
  readonly member: Member;
}

export type MatchEntry = Moment &
  (
    | Entry
    | { readonly kind: 'join'; readonly seat: Seat; readonly member: Member; readonly dealt: Dealt }
    /** The second of the two has the deal. */
    | { readonly kind: 'rematch'; readonly seat: Seat; readonly dealt?: Dealt }
    | { readonly kind: 'react'; readonly seat: Seat; readonly reaction: Reaction }
    | { readonly kind: 'offer-seat'; readonly seat: Seat; readonly transfer: string }
    | { readonly kind: 'take-seat'; readonly seat: Seat; readonly key: string }
    | { readonly kind: 'cancel'; readonly seat: Seat }
  );
