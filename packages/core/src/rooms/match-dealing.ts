import type { DuelSide, GameModule } from '../kit/module.ts';
import type { Options } from '../kit/options.ts';
import { seededRandom } from '../kit/random.ts';
import type { Member, RoomServices } from './hosted-room.ts';
import type { Dealt } from './round.ts';

const SEED_LENGTH = 32;

/** Deals a game between two people. In a duel each has their own language and options. */
export async function dealRound(
  { dealer }: GameModule,
  options: Options,
  [host, guest]: readonly [Member, Member],
  { content, random: secure }: RoomServices,
): Promise<Dealt> {
  const seed = secure.token(SEED_LENGTH);
  const random = seededRandom(`${seed}/deal`);
  const sideOf = ({ language, options: own }: Member): DuelSide => ({
    language,
    options: { ...options, ...own },
  });
  const deal = await (dealer.duel?.([sideOf(host), sideOf(guest)], { random, content }) ??
    dealer.deal(options, { random, content, language: host.language, computer: null }));
  return { options, seed, deal };
}
