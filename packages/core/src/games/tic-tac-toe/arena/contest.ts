import type { Difficulty } from '../../../kit/common-options.ts';
import type { Game } from '../../../kit/game.ts';
import { byKey } from '../../../kit/messages.ts';
import type { Contest } from '../../../kit/protocol.ts';
import { againstOption, takeMove } from '../../../kit/referee.ts';
import { TicTacToe } from '../game.ts';
import type { TicTacToeTypes } from '../types.ts';
import { contestMessages } from './messages.ts';

const labels = byKey(contestMessages);

const POINTS = { win: 1, draw: 0.5, loss: 0 };

/** Games against one of our own players, with the first move in turns. */
export const contest: Contest<TicTacToeTypes, { against: Difficulty }> = {
  options: { fields: { against: againstOption } },
  measure: {
    id: 'points',
    label: labels.measure,
    better: 'higher',
  },
  worst: () => POINTS.loss,

  referee:
    ({ against }, context) =>
    async (number, talk) => {
      const game: Game<TicTacToeTypes> = new TicTacToe();
      const rival = context.createBot(against, context.random(number));
      let state = game.start({ first: 'random' }, { first: number % 2 === 0 ? 0 : 1 });
      await talk.say('new tic-tac-toe');
      for (;;) {
        const [result] = game.outcome(state) ?? [];
        if (result) return { score: POINTS[result], won: result === 'win' };
        if (game.toAct(state).includes(0)) {
          ({ state } = await takeMove(game, state, talk));
          continue;
        }
        const cell = await rival.move(game.view(state, 1));
        const next = game.apply(state, 1, cell);
        if (!next.ok) throw new Error(`The rival's move ${cell} was refused`);
        state = next.value;
        await talk.say(`tell ${cell}`);
      }
    },
};
