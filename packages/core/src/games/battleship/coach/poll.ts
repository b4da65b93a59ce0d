// Where there are too many fleets to count, some are drawn at random instead. Each is weighted by
// how unlikely it was to be drawn, which makes the result fair to them all.
import { sum } from '../../../kit/figures.ts';
import { at } from '../../../kit/lists.ts';
import { type Random, seededRandom } from '../../../kit/random.ts';
import { clash, type IndexedPlacement, PLACEMENTS } from '../bots/placements.ts';
import { SEA } from '../sea.ts';
import { type Census, type Scene, scenesOf, type Shooting } from './census.ts';

/** How much more often a ship is drawn for each more hit that it accounts for. */
const PULL = 12;
/** The draws of the unhit ships for each draw of the others, which is dearer. */
const COMPLETIONS = 12;
/** A poll that is worth fewer fair draws than this says less than the master's own estimate. */
const FEWEST = 200;

/** A place for a ship over an open hit. */
interface Lead {
  readonly ship: number;
  readonly placement: IndexedPlacement;
  /** The open hits that it lies on, a bit each. */
  readonly covers: number;
  readonly odds: number;
}

/** Draws fleets for one scene. */
class Drawer {
  /** By hull id, the weight of the fleets drawn that have it. */
  readonly weights = new Float64Array(PLACEMENTS.length);
  /** The hulls looked at so far. */
  work = 0;
  readonly #spaced: boolean;
  readonly #random: Random = seededRandom('poll');
  readonly #hideouts: readonly (readonly IndexedPlacement[])[];
  readonly #leads: readonly (readonly Lead[])[];
  readonly #laid: IndexedPlacement[] = [];

  constructor({ ships, open }: Scene, spaced: boolean) {
    const hitsUnder = (cells: readonly number[]): number[] =>
      cells.filter((cell) => open.includes(cell));
    const isClear = ({ cells, surroundings }: IndexedPlacement): boolean =>
      hitsUnder(spaced ? surroundings : cells).length === 0;
    this.#spaced = spaced;
    this.#hideouts = ships.map((placements) => placements.filter(isClear));
    this.#leads = open.map((hit) =>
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
              odds: PULL ** hits.length / (1 + at(this.#hideouts, ship).length),
            };
          }),
      ),
    );
  }

  /** Draws a few fleets, and gives what they say of the number that there are. */
  draw(): number {
    const laid = this.#laid;
    while (laid.length > 0) laid.pop();
    let open = (1 << this.#leads.length) - 1;
    let placed = 0;
    let weight = 1 / COMPLETIONS;
    while (open !== 0) {
      const leads = at(this.#leads, 31 - Math.clz32(open));
      let chosen: Lead | undefined;
      let total = 0;
      // Each lead that fits takes the place of the one chosen with its share of the odds so far.
      for (const lead of leads) {
        if (placed & (1 << lead.ship) || lead.covers & ~open || !this.#fits(lead.placement))
          continue;
        total += lead.odds;
        if (this.#random.next() * total < lead.odds) chosen = lead;
      }
      this.work += leads.length + 1;
      if (!chosen) return 0;
      laid.push(chosen.placement);
      open ^= chosen.covers;
      placed |= 1 << chosen.ship;
      weight *= total / chosen.odds;
    }
    const unhit = this.#hideouts.filter((_, ship) => !(placed & (1 << ship)));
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

/** An estimate of the census, for so much work. Nothing, if too few draws came to anything. */
export function pollOf(view: Shooting, work: number): Census | undefined {
  const scenes = scenesOf(view);
  const over = new Float64Array(SEA.cells);
  let [fleets, variance] = [0, 0];
  for (const scene of scenes) {
    const drawer = new Drawer(scene, !view.touching);
    let [draws, total, squares] = [0, 0, 0];
    for (; drawer.work < work / scenes.length; draws++) {
      const count = drawer.draw();
      total += count;
      squares += count * count;
    }
    fleets += total / draws;
    variance += squares / draws ** 2;
    for (const { id, cells } of PLACEMENTS) {
      const share = (drawer.weights[id] ?? 0) / draws;
      if (share > 0) for (const cell of cells) over[cell] = (over[cell] ?? 0) + share;
    }
  }
  return fleets ** 2 > FEWEST * variance ? { fleets, over } : undefined;
}
