import type { Difficulty } from './common-options.ts';
import type { Content } from './content.ts';
import type { GameTypes } from './game.ts';
import type { Random } from './random.ts';

/** A computer player for one match. It sees only what a person in its seat would. */
export interface Bot<T extends GameTypes = GameTypes> {
  move(view: T['view']): Promise<T['move']>;
}

/** What a bot is made from. The same context and views give the same moves. */
export interface BotContext<T extends GameTypes = GameTypes> {
  readonly random: Random;
  readonly content: Content;
  /** What has been learnt of this rival. Left out, the bot starts blank. */
  readonly memory?: T['memory'];
  /**
   * Settles what a bot decides once and then keeps to, such as the Mastermind master's order of
   * colours, so that a new bot can carry on where another left off. Left out, `random` settles it.
   */
  readonly seed?: string;
}

export type Strategy<T extends GameTypes> = (view: T['view']) => T['move'] | Promise<T['move']>;

/** A game's computer players: for each difficulty, what makes its strategy for one match. */
export type Strategies<T extends GameTypes> = Readonly<
  Record<Difficulty, (context: BotContext<T>) => Strategy<T>>
>;

/** Makes bots whose code is fetched only when one is first asked to move. */
export function lazyBots<T extends GameTypes>(
  load: () => Promise<{ strategies: Strategies<T> }>,
): (difficulty: Difficulty, context: BotContext<T>) => Bot<T> {
  return (difficulty, context) => {
    let strategy: Strategy<T> | undefined;
    return {
      async move(view) {
        strategy ??= (await load()).strategies[difficulty](context);
        return strategy(view);
      },
    };
  };
}
