import type { Difficulty } from '../../../kit/common-options.ts';
import { at } from '../../../kit/lists.ts';
import { byKey } from '../../../kit/messages.ts';
import type { Contest } from '../../../kit/protocol.ts';
import { againstOption } from '../../../kit/referee.ts';
import { Rps } from '../game.ts';
import { listing } from '../listing.ts';
import { SPARRING } from '../sparring/index.ts';
import type { RpsTypes, Variant } from '../types.ts';
import { Scoresheet } from '../scoresheet.ts';
import { contestMessages } from './messages.ts';

const labels = byKey(contestMessages);

type Options = Readonly<{ variant: Variant; throws: number; against: Difficulty | 'sparring' }>;

/** Matches of a fixed length, against each of the sparring population in turn. */
export const contest: Contest<RpsTypes, Options> = {
  options: {
    fields: {
      variant: listing.options.fields.variant,
      throws: {
        kind: 'number',
        label: labels.throws,
        initial: 1000,
        min: 1,
        max: 100_000,
      },
      against: {
        ...againstOption,
        initial: 'sparring',
        choices: {
          sparring: labels.sparring,
          ...againstOption.choices,
        },
      },
    },
  },
  measure: {
    id: 'net-wins',
    label: labels.measure,
    better: 'higher',
  },
  worst: ({ throws }) => -throws,

  referee({ variant, throws, against }, context) {
    const game = new Rps();
    const partners = context.random().shuffle(SPARRING);
    return async (number, talk) => {
      const random = context.random(number);
      const rival =
        against === 'sparring'
          ? { move: at(partners, number % partners.length).create(random) }
          : context.createBot(against, random);
      const sheet = new Scoresheet(variant);
      await talk.say(`new rps variant=${variant}`);
      for (let round = 0; round < throws; round++) {
        const own = await talk.move((text) => game.parse(text, sheet.view(0)));
        const theirs = await rival.move(sheet.view(1));
        sheet.add([own, theirs]);
        await talk.say(`tell ${theirs}`);
      }
      const [won, lost] = sheet.view(0).score;
      return { score: won - lost, won: won > lost };
    };
  },
};
