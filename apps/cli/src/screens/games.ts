import {
  computerIn,
  difficultyOption,
  GAME_IDS,
  type GameId,
  listingOf,
  ownSeat,
  seatNames,
  type StoredGame,
} from '@worldcraft/core';
import type { App } from '../app.ts';
import type { Item } from '../dialog.ts';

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
export function seatedAt({ language, text }: App, record: StoredGame): string[] {
  const { players } = record;
  const difficulty = computerIn(players);
  return seatNames(players, language).map((name, seat) => {
    const player = players[seat];
    if (player?.kind === 'person')
      return seat === ownSeat(record) ? (player.name ?? text.players.anonymous) : name;
    return difficulty ? `${name} (${difficultyOption.choices[difficulty][language]})` : name;
  });
}
