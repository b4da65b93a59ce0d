import { wrap } from '@worldcraft/ascii-render';
import {
  type AnyGuest,
  checkGuestName,
  describeOffer,
  explainPlayerProblem,
  guestNamed,
  type GuestOffer,
  offerOnNaming,
  offersOnRegistering,
  type PlayerProblem,
} from '@worldcraft/core/players';
import type { App } from '../app.ts';
import { Refused } from '../failures.ts';
import { NO_NAMES, YES_NAMES } from '../ui/choices.ts';

/** Whether a person is there to answer a question that the command line has left open. */
export function canAsk({ display }: App): boolean {
  return process.stdin.isTTY && display.mode !== 'json';
}

/** The guest that `--from-guest` names, or with no name, the one who is playing. */
export async function flaggedGuest(app: App, flag: string | true): Promise<AnyGuest> {
  const namesake = flag === true ? undefined : guestNamed(await app.arcade.roster.all(), flag);
  const player = namesake ?? (await (flag === true ? app.player() : app.findPlayer(flag)));
  if (player.kind === 'guest') return player;
  throw await refusalOf(app, [{ code: 'not-a-guest', params: { name: player.alias } }]);
}

/** The problems of adding a player, with the flag that settles a clash with a guest's name. */
export async function refusalOf(app: App, problems: readonly PlayerProblem[]): Promise<Refused> {
  return new Refused(
    (await app.complaints(problems)).map((complaint, index) => {
      const problem = problems[index];
      if (problem?.code !== 'guest-exists') return complaint;
      const advice = app.text.players.useFromGuest(problem.params.name);
      return { ...complaint, message: `${complaint.message} ${advice}` };
    }),
  );
}

/** Resolves to the answer, or to nothing if the player goes back. */
export async function askOffer(app: App, offer: GuestOffer): Promise<boolean | undefined> {
  return (await app.dialog()).choose(() => {
    const { title, question, yes, no } = describeOffer(offer, app.language);
    return {
      title,
      body: ({ width }) => wrap(question, Math.min(width, 60)),
      initial: offer.isPlaying,
      items: [
        { value: true, label: yes, names: YES_NAMES },
        { value: false, label: no, names: NO_NAMES },
      ],
    };
  });
}

/** Asks whose games go with a registration: a guest's, or `null` for none. Nothing, on going back. */
export async function askWhoseGames(app: App, alias: string): Promise<AnyGuest | null | undefined> {
  for (const offer of await offersOnRegistering(app.arcade, await app.player(), alias)) {
    const accepted = await askOffer(app, offer);
    if (accepted !== false) return accepted && offer.guest;
  }
  return null;
}

/** Asks for a guest's name, and makes that guest the player. */
export async function nameGuest(app: App): Promise<void> {
  const dialog = await app.dialog();
  const explain = (problem: PlayerProblem): string => explainPlayerProblem(problem, app.language);
  const name = await dialog.ask(() => ({
    title: app.text.players.newGuest,
    body: ({ width }) => wrap(app.text.players.guestIntro, width),
    label: app.text.players.name,
    check(typed) {
      const checked = checkGuestName(typed);
      return checked.ok ? [] : checked.problems.map(explain);
    },
  }));
  if (name === undefined) return;
  const offer = await offerOnNaming(app.arcade, await app.player(), name);
  const accepted = offer ? await askOffer(app, offer) : false;
  // Someone who is not the guest of that name needs another.
  if (accepted === undefined || (offer?.guest.alias && !accepted)) return nameGuest(app);
  const guest = await app.arcade.roster.guest(name, accepted ? offer?.guest : null);
  if (guest.ok) return app.choosePlayer(guest.value);
  await dialog.show(() => ({
    title: app.text.players.newGuest,
    body: ({ width }) => guest.problems.flatMap((problem) => wrap(explain(problem), width)),
  }));
  return nameGuest(app);
}
