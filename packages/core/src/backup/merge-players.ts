import type { NamedPlayer } from '../players/player.ts';
import { caseless } from '../players/typed.ts';
import { byId, freeId, type Merged } from './merge.ts';

/**
 * A registered player is known by their CDIA, and a guest by their name. A guest here who is
 * registered in the backup becomes registered, just as if they had filled in the form.
 */
export function mergePlayers(
  held: readonly NamedPlayer[],
  brought: readonly NamedPlayer[],
): Merged<NamedPlayer> {
  const everyone = new Map<string, NamedPlayer>();
  const [byCdia, byName] = [new Map<string, NamedPlayer>(), new Map<string, NamedPlayer>()];
  const admit = (player: NamedPlayer): void => {
    everyone.set(player.id, player);
    if (player.kind === 'registered') byCdia.set(caseless(player.cdia), player);
    if ((byName.get(caseless(player.alias)) ?? player).id === player.id)
      byName.set(caseless(player.alias), player);
  };
  held.forEach(admit);

  const known = (player: NamedPlayer): NamedPlayer | undefined => {
    if (player.kind === 'registered') return byCdia.get(caseless(player.cdia));
    const sameId = everyone.get(player.id);
    return sameId && caseless(sameId.alias) === caseless(player.alias)
      ? sameId
      : byName.get(caseless(player.alias));
  };

  // Where two could claim one guest's name, the one who has that guest's id comes first.
  const here = byId(held);
  const rank = ({ kind, id }: NamedPlayer): number =>
    kind === 'guest' ? 2 : Number(!here.has(id));
  const changed: NamedPlayer[] = [];
  const counterparts = new Map<string, NamedPlayer>();
  for (const player of brought.toSorted((a, b) => rank(a) - rank(b))) {
    let counterpart = known(player);
    if (!counterpart) {
      const namesake = byName.get(caseless(player.alias));
      const id = namesake?.kind === 'guest' ? namesake.id : freeId(player.id, everyone);
      counterpart = { ...player, id };
      admit(counterpart);
      changed.push(counterpart);
    }
    counterparts.set(player.id, counterpart);
  }
  return { changed, counterparts };
}

/**
 * The ids under which a player of the backup has games here that are not counted as theirs, with the
 * id that they now have. Either their file was lost and they registered again, or they were a guest
 * on both devices and registered on each under a different alias.
 */
export function formerIds(
  held: readonly NamedPlayer[],
  brought: readonly NamedPlayer[],
  { counterparts }: Merged<NamedPlayer>,
): Map<string, string> {
  const here = byId(held);
  return new Map(
    brought.flatMap(({ id, alias }): [string, string][] => {
      const [holder, now = id] = [here.get(id), counterparts.get(id)?.id];
      const isSame =
        !holder || (holder.kind === 'guest' && caseless(holder.alias) === caseless(alias));
      return isSame && now !== id ? [[id, now]] : [];
    }),
  );
}
