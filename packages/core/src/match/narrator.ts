import { at } from '../kit/lists.ts';
import { explainer, type Language } from '../kit/messages.ts';
import type { GameModule, GameTexts } from '../kit/module.ts';
import type { Problem } from '../kit/result.ts';
import type { Seat } from '../kit/seats.ts';
import { capitalise } from '../kit/text.ts';
import type { GameEvent } from './event.ts';
import type { MatchProblem } from './match.ts';
import type { Participant } from './record.ts';
import type { Snapshot } from './snapshot.ts';
import { matchMessages } from './messages.ts';

function isShared(players: readonly Participant[]): boolean {
  return players[1]?.kind === 'person';
}

/** What to call whoever sits in each seat. */
export function seatNames(players: readonly Participant[], language: Language): string[] {
  const texts = matchMessages[language];
  return players.map((player, seat) => {
    if (player.kind === 'computer') return texts.computer;
    return player.name ?? (isShared(players) ? texts.player(seat + 1) : texts.you);
  });
}

/** Puts a game into words, so that every front end says the same. */
export class Narrator {
  readonly names: readonly string[];
  readonly #language: Language;
  readonly #texts: GameTexts;
  readonly #shared: boolean;

  constructor(table: { module: GameModule; players: readonly Participant[] }, language: Language) {
    this.names = seatNames(table.players, language);
    this.#language = language;
    this.#texts = table.module.texts[language];
    this.#shared = isShared(table.players);
  }

  /** "Computer: B4, miss." */
  tell({ seat, text }: GameEvent): string {
    const told = text[this.#language];
    return this.names.length > 1 ? `${at(this.names, seat)}: ${told}` : capitalise(told);
  }

  explain(problem: Problem): string {
    const { problems } = matchMessages[this.#language];
    return problem.code in problems
      ? explainer(problems)(problem as MatchProblem)
      : this.#texts.explain(problem);
  }

  /** What the game is waiting for, or how it ended. A pause has nothing to add to the last move. */
  status({ phase, seat, view, outcome }: Snapshot, draft: unknown): string {
    const texts = matchMessages[this.#language];
    const name = at(this.names, seat);
    if (!view) return texts.handOver(name);
    if (outcome) {
      const winner = this.names[outcome.indexOf('win')];
      const verdict =
        this.#shared && winner ? texts.winner(winner) : texts.verdicts[at(outcome, 0)];
      const practised = this.#texts.misses?.(view).length;
      return `${practised ? texts.practised : verdict} ${this.#texts.epilogue?.(view) ?? ''}`.trim();
    }
    if (phase !== 'turn') return phase === 'thinking' ? texts.thinking : '';
    return this.addressed(seat, this.#texts.prompt(view, draft));
  }

  /** What a finished practice game missed. While there is any, `Arcade.retry` can deal it again. */
  misses({ view, outcome }: Snapshot): readonly string[] {
    return (view && outcome && this.#texts.misses?.(view)) ?? [];
  }

  /** Words meant for one seat, after its name where two people share the screen. */
  addressed(seat: Seat, words: string): string {
    return this.#shared ? `${at(this.names, seat)}: ${words}` : words;
  }
}
