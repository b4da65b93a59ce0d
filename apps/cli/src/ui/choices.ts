import { type ArcadeSession, difficultyOption, fold, Narrator } from '@worldcraft/core';
import type { App } from '../app.ts';
import type { Messages } from '../messages/index.ts';
import type { GameSummary, Ending, Item } from '../dialog.ts';

export function keyOf(item: Item<unknown>, index: number): string {
  return item.key ?? String(index + 1);
}

/** The item that typed text picks: by its key, by a name, or by the start of only its names. */
export function matchItem<T>(items: readonly Item<T>[], typed: string): Item<T> | undefined {
  const wanted = fold(typed).replace(/^\//, '');
  if (wanted === '') return undefined;
  const namesOf = ({ label, names = [] }: Item<T>): string[] => [label, ...names].map(fold);
  const started = items.filter((item) => namesOf(item).some((name) => name.startsWith(wanted)));
  return (
    items.find((item, index) => keyOf(item, index) === wanted) ??
    items.find((item) => namesOf(item).includes(wanted)) ??
    (started.length === 1 ? started[0] : undefined)
  );
}

export const QUIT_NAMES = ['quit', 'exit', 'salir'];

/** The three choices with which every game ends. */
export function endings({ table }: Messages): Item<Ending>[] {
  return [
    {
      value: 'again',
      label: table.again,
      names: ['again', 'play again', 'otra vez', 'jugar otra vez'],
    },
    { value: 'menu', label: table.menu, names: ['menu', 'back', 'volver'] },
    { value: 'quit', label: table.quit, names: QUIT_NAMES },
  ];
}

/** The endings of this game: the usual three, and after them whatever else it leads to. */
export function endingsOf(
  { text, language }: App,
  session: ArcadeSession,
  gameSummary: GameSummary | undefined,
): Item<Ending>[] {
  const items = endings(text);
  const daily = session.record.origin === 'daily';
  if (new Narrator(session, language).misses(session.snapshot).length > 0)
    items.push({ value: 'misses', label: text.packs.misses, names: ['misses', 'fallos'] });
  items.push({ value: 'review', label: text.menus.review, names: ['review', 'analisis'] });
  if (daily) items.push({ value: 'daily', label: text.menus.daily, names: ['daily', 'reto'] });
  if (gameSummary?.dealCode)
    items.push({ value: 'share', label: text.coach.share, names: ['share', 'compartir'] });
  const harder = gameSummary?.harder && difficultyOption.choices[gameSummary.harder][language];
  return harder ? [...items, { value: 'harder', label: text.coach.tryLevel(harder) }] : items;
}
