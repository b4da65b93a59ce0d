// Where there are too many fleets to count, some are drawn at random instead. Each is weighted by
// how unlikely it was to be drawn, which makes the result fair to them all.
import { sum } from '../../../kit/figures.ts';
import { at } from '../../../kit/lists.ts';
import { type Random, seededRandom } from '../../../kit/random.ts';
import { clash, type IndexedPlacement, PLACEMENTS } from '../bots/placements.ts';
import { SEA } from '../sea.ts';
import { type FleetCount, type Remainder, remaindersOf, type ShotHistory } from './exact-count.ts';

/** How much more often a ship is drawn for each more hit that it accounts for. */
const HIT_BIAS = 12;
/** The draws of the unhit ships for each draw of the others, which is dearer. */
const COMPLETIONS = 12;
/** A sample that is worth fewer fair draws than this says less than the master's own estimate. */
const MIN_EFFECTIVE_SAMPLES = 200;

/** A place for a ship over an open hit. */
interface Candidate {
  readonly ship: number;
  readonly placement: IndexedPlacement;
  /** The open hits that it lies on, a bit each. */
  readonly covers: number;
  readonly odds: number;
}

/** Draws fleets for one remainder. */
class FleetSampler {
  /** By placement id, the weight of the fleets drawn that have it. */
  readonly weights = new Float64Array(PLACEMENTS.length);
  /** The placements looked at so far. */
  work = 0;
  readonly #spaced: boolean;
  readonly #random: Random = seededRandom('poll');
  readonly #unhitPlaces: readonly (readonly IndexedPlacement[])[];
  readonly #candidates: readonly (readonly Candidate[])[];
  readonly #laid: IndexedPlacement[] = [];

  constructor({ ships, open }: Remainder, spaced: boolean) {
    const hitsUnder = (cells: readonly number[]): number[] =>
      cells.filter((cell) => open.includes(cell));
    const isClear = ({ cells, surroundings }: IndexedPlacement): boolean =>
      hitsUnder(spaced ? surroundings : cells).length === 0;
    this.#spaced = spaced;
    this.#unhitPlaces = ships.map((placements) => placements.filter(isClear));
    this.#candidates = open.map((hit) =>
      ships.flatMap((placements, ship) =>
        placements
          .filter(({ cells }) => cells.includes(hit))
          .map((placement) => {
            const hits = hitsUnder(placement.cells);
            const covers = sum(hits.map((cell) => 1 << open.indexOf(cell)));
            return {
              ship,
              placement,
              covers,
              odds: HIT_BIAS ** hits.length / (1 + at(this.#unhitPlaces, ship).length),
            };
          }),
      ),
    );
  }

  /** Draws a few fleets, and gives what they say of the number that there are. */
  draw(): number {
    const laid = this.#laid;
    while (laid.length > 0) laid.pop();
    let open = (1 << this.#candidates.length) - 1;
    let placed = 0;
    let weight = 1 / COMPLETIONS;
    while (open !== 0) {
      const candidates = at(this.#candidates, 31 - Math.clz32(open));
      let chosen: Candidate | undefined;
      let total = 0;
      // Each candidate that fits takes the place of the one chosen with its share of the odds so far.
      for (const candidate of candidates) {
        if (
          placed & (1 << candidate.ship) ||
          candidate.covers & ~open ||
          !this.#fits(candidate.placement)
        )
          continue;
        total += candidate.odds;
        if (this.#random.next() * total < candidate.odds) chosen = candidate;
      }
      this.work += candidates.length + 1;
      if (!chosen) return 0;
      laid.push(chosen.placement);
      open ^= chosen.covers;
      placed |= 1 << chosen.ship;
      weight *= total / chosen.odds;
    }
    const unhit = this.#unhitPlaces.filter((_, ship) => !(placed & (1 << ship)));
    for (const placements of unhit) weight *= placements.length;
    this.work += COMPLETIONS * (unhit.length + 1);
    let fleets = 0;
    for (let draw = 0; draw < COMPLETIONS && weight > 0; draw++)
      fleets += this.#complete(unhit, weight);
    return fleets;
  }

  #complete(unhit: readonly (readonly IndexedPlacement[])[], weight: number): number {
    const laid = this.#laid;
    const damaged = laid.length;
    for (const placements of unhit) {
      const placement = placements[this.#random.below(placements.length)];
      if (!placement || !this.#fits(placement)) break;
      laid.push(placement);
    }
    const isWhole = laid.length === damaged + unhit.length;
    if (isWhole) for (const { id } of laid) this.weights[id] = (this.weights[id] ?? 0) + weight;
    while (laid.length > damaged) laid.pop();
    return isWhole ? weight : 0;
  }

  #fits(placement: IndexedPlacement): boolean {
    for (const other of this.#laid) if (clash(placement, other, this.#spaced)) return false;
    return true;
  }
}

/** An estimate of `countFleets`, within a budget of work. Nothing, if too few draws came to anything. */
export function sampleFleets(view: ShotHistory, work: number): FleetCount | undefined {
  const remainders = remaindersOf(view);
  const byCell = new Float64Array(SEA.cells);
  let [fleets, variance] = [0, 0];
  for (const remainder of remainders) {
    const sampler = new FleetSampler(remainder, !view.touching);
    let [draws, total, squares] = [0, 0, 0];
    for (; sampler.work < work / remainders.length; draws++) {
      const count = sampler.draw();
      total += count;
      squares += count * count;
    }
    fleets += total / draws;
    variance += squares / draws ** 2;
    for (const { id, cells } of PLACEMENTS) {
      const share = (sampler.weights[id] ?? 0) / draws;
      if (share > 0) for (const cell of cells) byCell[cell] = (byCell[cell] ?? 0) + share;
    }
  }
  return fleets ** 2 > MIN_EFFECTIVE_SAMPLES * variance ? { fleets, byCell } : undefined;
}
