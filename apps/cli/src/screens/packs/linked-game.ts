import { findGame, type GameId, listingOf, readOptions } from '@worldcraft/core';
import { isPackLink } from '@worldcraft/core/links';

/** The game that a pack's link opens, with the options that it sets, as if they were flags. */
export function linkedGame(
  link: string,
): { game: GameId; flags: Record<string, unknown> } | undefined {
  const [, name = '', query] = /\/play\/([\w-]+)\/?(\?[^#]*)?#/.exec(link) ?? [];
  const game = isPackLink(link) ? findGame(name) : undefined;
  if (!game) return undefined;
  const { options: schema } = listingOf(game);
  const given = new URLSearchParams(query);
  const flags: Record<string, unknown> = given.has('dictation') ? { dictation: true } : {};
  for (const [field, text] of given) {
    const value = schema.fields[field]?.kind === 'switch' ? text === 'yes' : text;
    // The categories were chosen as the link was made. What this version cannot play is left out.
    if (field !== 'category' && readOptions(schema, { [field]: value }).ok) flags[field] = value;
  }
  return { game, flags };
}
