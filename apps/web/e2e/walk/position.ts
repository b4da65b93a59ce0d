import type { Page } from '@playwright/test';
import { battleshipMessages } from '../../src/lib/games/battleship/messages.ts';

/** What a person can tell of a game from its drawn board. The cursor is no part of it. */
export interface Position {
  readonly id: string | null;
  readonly phase: string | undefined;
  readonly series: string | undefined;
  readonly clock: string | undefined;
  readonly names: string | undefined;
  readonly log: string | undefined;
  readonly words: string;
  readonly labels: string[];
}

/** A ship in hand is only a cursor, and its cell is the one that says which way it points. */
const IN_HAND = Object.values(battleshipMessages).flatMap(({ across, down }) => [across, down]);

export function readPosition(page: Page): Promise<Position> {
  return page.evaluate((inHand) => {
    const textOf = (selector: string): string | undefined =>
      document.querySelector(selector)?.textContent.replace(/\s+/g, ' ').trim();
    const board = document.querySelector('[data-phase]')?.cloneNode(true) as
      HTMLElement | undefined;
    // The summary loads late, and a refusal passes.
    for (const part of board?.querySelectorAll('.summary, [role=alert]') ?? []) part.remove();
    return {
      id: new URLSearchParams(location.search).get('game'),
      phase: board?.dataset.phase,
      series: /\d+-\d+/.exec(textOf('.scoreline .score') ?? '')?.[0],
      clock: textOf('[role=timer]'),
      names: textOf('.scoreline'),
      log: textOf('[role=log]'),
      words: board?.textContent.replace(/\s+/g, ' ') ?? '',
      labels: Array.from(board?.querySelectorAll('[aria-label]') ?? [], ({ ariaLabel }) => {
        const parts = ariaLabel?.split(', ') ?? [];
        return (parts.some((part) => inHand.includes(part)) ? parts[0] : ariaLabel) ?? '';
      }),
    };
  }, IN_HAND);
}
