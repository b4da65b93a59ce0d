// In a room both seats may act at once. Only a screen that two people share has to take turns.
import type { GameModule } from '../kit/module.ts';
import type { Seat } from '../kit/seats.ts';
import type { Checkpoint } from '../match/checkpoint.ts';
import type { GameEvent } from '../match/event.ts';
import type { Participant } from '../match/record.ts';
import type { Phase } from './snapshot.ts';

export interface ScreenStep {
  readonly phase: Phase;
  readonly seat: Seat;
  /** The number of entries up to the last one that moved this screen on. A checkpoint names it. */
  readonly mark: number;
}

interface Screen {
  readonly module: Pick<GameModule, 'game' | 'listing'>;
  readonly players: readonly Participant[];
  readonly localSeats: readonly Seat[];
  readonly toAct: readonly Seat[];
  readonly log: readonly GameEvent[];
  readonly checkpoint: Checkpoint;
  /** Whoever last said that they have this screen. After a reload, nobody has. */
  readonly holder: Seat | undefined;
  isSecret(seat: Seat): boolean;
}

function isSecretMove({ kind, move }: GameEvent): boolean {
  return kind === 'move' && move === null;
}

/** What a screen shows now. Where two people at it may both act, the lower seat goes first. */
export function stepOf(screen: Screen): ScreenStep {
  const { module, players, localSeats, toAct, log, checkpoint, holder } = screen;
  const { game, listing } = module;
  // What a person elsewhere does unseen, on a duel's other board or in secret, disturbs nobody here.
  const isUnseen = (event: GameEvent): boolean =>
    !localSeats.includes(event.seat) &&
    players[event.seat]?.kind === 'person' &&
    (listing.duel !== undefined || isSecretMove(event));
  const mark = log.findLastIndex((event) => event.kind !== 'hint' && !isUnseen(event)) + 1;
  const last = log[mark - 1];
  const viewer = localSeats.find((seat) => seat === last?.seat) ?? localSeats[0] ?? 0;
  if (toAct.length === 0) return { phase: 'over', seat: viewer, mark };

  const actor = toAct.find((seat) => localSeats.includes(seat));
  const secretSet = last !== undefined && isSecretMove(last);
  const isShared = localSeats.length > 1;
  const isPrivate = isShared && game.privateBoards === true;
  let handsOver = false;
  if (isShared && actor !== undefined) {
    // Where both choose at once, as in a throw, looking away comes between the two choices.
    const setsSecret = toAct.length === 1 && screen.isSecret(actor);
    const isDue = setsSecret || (secretSet && actor !== last.seat);
    handsOver =
      ((isPrivate || setsSecret) && holder !== actor) ||
      (isDue && checkpoint.handOverPassed !== mark);
  }

  // A public move is worth a look before a hand-over blanks the screen.
  const isWorthALook = last && !secretSet && (last.pauses || handsOver);
  const mayLook = localSeats.length > 0 && (!isPrivate || holder === viewer);
  if (isWorthALook && mayLook && checkpoint.pausePassed !== mark)
    return { phase: 'pause', seat: viewer, mark };
  if (actor !== undefined) return { phase: handsOver ? 'handover' : 'turn', seat: actor, mark };
  const computerActs = toAct.every((seat) => players[seat]?.kind === 'computer');
  return { phase: computerActs ? 'thinking' : 'waiting', seat: viewer, mark };
}
