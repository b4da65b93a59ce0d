import {
  computerIn,
  difficultyOption,
  GAME_IDS,
  type GameId,
  listingOf,
  seatNames,
  type StoredGame,
} from '@worldcraft/core';
import type { App } from '../app.ts';
import type { Item } from '../ui/dialog.ts';

export function gameName({ language }: App, game: GameId): string {
  return listingOf(game).name[language];
}

export function gameItems({ language }: App): Item<GameId>[] {
  return GAME_IDS.map((game) => {
    const { name, tagline, aliases } = listingOf(game);
    return {
      value: game,
      label: name[language],
      detail: tagline[language],
      names: [game, ...aliases, name.es, name.en],
    };
  });
}

/** Who sat in each seat of a stored game. Nobody is "you" in a list that is everyone's. */
export function seatedAt({ language, text }: App, { players }: StoredGame): string[] {
  const difficulty = computerIn(players);
  return seatNames(players, language).map((name, seat) => {
    const player = players[seat];
    if (player?.kind === 'person')
      return seat === 0 ? (player.name ?? text.players.anonymous) : name;
    return difficulty ? `${name} (${difficultyOption.choices[difficulty][language]})` : name;
  });
}

/** "30/03/2026 18:05", in local time. */
export function dateAndTime(instant: string): string {
  const date = new Date(instant);
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${two(date.getDate())}/${two(date.getMonth() + 1)}/${date.getFullYear()} ${two(date.getHours())}:${two(date.getMinutes())}`;
}
