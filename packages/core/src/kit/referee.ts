import { type Difficulty, difficultyOption } from './common-options.ts';
import type { Game, GameTypes } from './game.ts';
import { localise } from './messages.ts';
import { optionMessages } from './option-messages.ts';
import type { ChoiceOption } from './options.ts';
import type { Talk } from './protocol.ts';
import { ok } from './result.ts';

/** Which of our own players a bot meets, in a game that has two sides. */
export const againstOption: ChoiceOption<Difficulty> = {
  ...difficultyOption,
  label: localise((language) => optionMessages[language].against),
  initial: 'easy',
};

/** Asks the bot in seat 0 for a move, and plays it by the rules. */
export function takeMove<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  talk: Talk,
): Promise<{ state: T['state']; move: T['move'] }> {
  return talk.move((text) => {
    const move = game.parse(text, game.view(state, 0));
    if (!move.ok) return move;
    const next = game.apply(state, 0, move.value);
    return next.ok ? ok({ state: next.value, move: move.value }) : next;
  });
}

/** Lets the bot in seat 0 guess a dealt secret until the game ends, and returns its last view. */
export async function playToEnd<T extends GameTypes>(
  game: Game<T>,
  start: T['state'],
  talk: Talk,
): Promise<T['view']> {
  let state = start;
  while (!game.outcome(state)) {
    ({ state } = await takeMove(game, state, talk));
    await talk.say(`tell ${game.reply?.(game.view(state, 0)) ?? ''}`);
  }
  return game.view(state, 0);
}
