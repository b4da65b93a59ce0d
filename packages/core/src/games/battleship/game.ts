// Each seat hides a fleet, then they shoot in turn. A hit shoots again and a miss passes the turn.
// A sinking names the ship. Whoever sinks the whole fleet wins.
import type { Game } from '../../kit/game.ts';
import type { Random } from '../../kit/random.ts';
import { ok, refuse, type Result } from '../../kit/result.ts';
import { type Outcome, rivalOf, type Seat, SEATS, wonBy } from '../../kit/seats.ts';
import { fire, fleetProblem, randomFleet, SHIPS } from './fleet.ts';
import { listing } from './listing.ts';
import { asksForRandom, formatFleet, readPlacements } from './notation.ts';
import { cellName, readCell } from './sea.ts';
import type { BattleshipMove, BattleshipTypes, BattleshipView, Fleet, Shot } from './types.ts';

interface Side {
  readonly fleet: Fleet | null;
  readonly shots: readonly Shot[];
}

interface State {
  readonly touching: boolean;
  readonly sides: readonly [Side, Side];
  readonly shooter: Seat;
}

type Types = BattleshipTypes & { state: State };

function withSide({ touching, sides }: State, seat: Seat, side: Side, shooter: Seat): State {
  return { touching, sides: seat === 0 ? [side, sides[1]] : [sides[0], side], shooter };
}

function hasSunkAll({ shots }: Side): boolean {
  return Boolean(shots.at(-1)?.sunk) && shots.filter(({ sunk }) => sunk).length === SHIPS.length;
}

export class Battleship implements Game<Types> {
  readonly rulesVersion = 1;
  readonly options = listing.options;
  readonly privateBoards = true;
  readonly hints = true;

  start({ touching }: Types['options'], deal: Types['deal']): State {
    const dealt = deal.fleet === null ? null : (readPlacements(deal.fleet) ?? null);
    return {
      touching,
      sides: [
        { fleet: null, shots: [] },
        { fleet: dealt, shots: [] },
      ],
      shooter: deal.first,
    };
  }

  toAct(state: State): readonly Seat[] {
    const placing = SEATS.filter((seat) => state.sides[seat].fleet === null);
    if (placing.length > 0) return placing;
    return this.outcome(state) ? [] : [state.shooter];
  }

  parse(text: string, view: BattleshipView): Result<BattleshipMove, Types['problem']> {
    if (view.fleet !== null) {
      const cell = readCell(text);
      return cell === undefined ? refuse('not-a-cell', {}) : ok({ kind: 'shot', cell });
    }
    if (asksForRandom(text)) return ok({ kind: 'random' });
    const fleet = readPlacements(text);
    return fleet ? ok({ kind: 'fleet', fleet }) : refuse('not-a-fleet', {});
  }

  format(move: BattleshipMove): string {
    if (move.kind === 'random') return 'random';
    return move.kind === 'fleet' ? formatFleet(move.fleet) : cellName(move.cell);
  }

  resolveChance(
    move: BattleshipMove,
    { touching }: BattleshipView,
    random: Random,
  ): BattleshipMove {
    return move.kind === 'random' ? { kind: 'fleet', fleet: randomFleet(random, touching) } : move;
  }

  apply(state: State, seat: Seat, move: BattleshipMove): Result<State, Types['problem']> {
    const { fleet, shots } = state.sides[seat];
    if (fleet === null) {
      if (move.kind !== 'fleet') return refuse('not-a-fleet', {});
      const problem = fleetProblem(move.fleet, state.touching);
      if (problem) return { ok: false, problem };
      return ok(withSide(state, seat, { fleet: move.fleet, shots }, state.shooter));
    }
    const target = state.sides[rivalOf(seat)].fleet;
    if (move.kind !== 'shot' || target === null) return refuse('not-a-cell', {});
    if (shots.some(({ cell }) => cell === move.cell)) {
      return refuse('cell-shot', { cell: cellName(move.cell) });
    }
    const shot = fire(move.cell, target, shots);
    const shooter = shot.hit ? seat : rivalOf(seat);
    return ok(withSide(state, seat, { fleet, shots: [...shots, shot] }, shooter));
  }

  view(state: State, seat: Seat, over = false): BattleshipView {
    const [own, rival] = [state.sides[seat], state.sides[rivalOf(seat)]];
    return {
      seat,
      touching: state.touching,
      fleet: own.fleet,
      rivalPlaced: rival.fleet !== null,
      shots: own.shots,
      incoming: rival.shots,
      rivalFleet: over || this.outcome(state) ? rival.fleet : null,
    };
  }

  publicView(state: State, over = false): BattleshipView {
    const view = this.view(state, 0, over);
    return over || this.outcome(state) ? view : { ...view, fleet: view.fleet && [] };
  }

  outcome({ sides }: State): Outcome | undefined {
    const winner = SEATS.find((seat) => hasSunkAll(sides[seat]));
    return winner === undefined ? undefined : wonBy(winner);
  }

  reply({ shots }: BattleshipView): string | null {
    const shot = shots.at(-1);
    if (!shot) return null;
    if (shot.sunk) return `sunk ${shot.sunk}`;
    return shot.hit ? 'hit' : 'miss';
  }

  stakes(): number {
    return 30;
  }

  isSecret({ fleet }: BattleshipView): boolean {
    return fleet === null;
  }
}
