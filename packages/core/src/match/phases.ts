import type { Seat } from '../kit/seats.ts';
import type { GameEvent } from './event.ts';
import type { Match } from './match.ts';
import type { Participant } from './record.ts';
import type { Phase } from './snapshot.ts';

export interface Stop {
  readonly phase: Phase;
  readonly seat: Seat;
}

interface Table {
  readonly match: Match;
  readonly players: readonly Participant[];
  /** The person who has the screen, if anyone has yet. */
  readonly viewer: Seat | undefined;
  readonly last: GameEvent | undefined;
}

/** What the screen goes through from now until the next move. Where both may act, seat 0 is first. */
export function stopsAhead({ match, players, viewer, last }: Table): Stop[] {
  const { game } = match.module;
  const [actor] = match.toAct;
  const watcher = viewer ?? 0;
  if (actor === undefined) return [{ phase: 'over', seat: watcher }];

  const secretSet = last?.kind === 'move' && last.move === null;
  const sharedScreen = players.filter(({ kind }) => kind === 'person').length > 1;
  const handsOver = sharedScreen && actor !== viewer && (secretSet || game.privateBoards === true);
  // A public move is worth a look before a hand-over blanks the screen.
  const pauses = last && !secretSet && (handsOver || game.pauses?.(match.view(last.seat)));

  const stops: Stop[] = [];
  if (pauses) stops.push({ phase: 'pause', seat: watcher });
  if (handsOver) stops.push({ phase: 'handover', seat: actor });
  const computerActs = players[actor]?.kind === 'computer';
  return [
    ...stops,
    computerActs ? { phase: 'thinking', seat: watcher } : { phase: 'turn', seat: actor },
  ];
}
