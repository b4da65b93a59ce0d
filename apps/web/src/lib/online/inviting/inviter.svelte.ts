import type { GameId, Invitation, Problem } from '@worldcraft/core';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { app } from '$lib/app.svelte.ts';
import { roomPath } from '../address.ts';
import { findLack, type Lack } from '../lack.ts';
import { readHostKey, writeHostKey } from './host-key.ts';

/** Turns a set-up form's invitation into a room, and leads to its lobby. */
export class Inviter {
  lack: Lack | undefined = $state();
  problem: Problem | undefined = $state.raw();
  /** What has been typed for the host key. There is no field until the server asks for it. */
  key: string | undefined = $state();
  isKeyWrong = $state(false);
  isBusy = $state(false);
  #isWanted = false;

  /** Finds out whether there is a server. If so, gives the name under which the player last played. */
  async prepare(): Promise<string | undefined> {
    this.lack = await findLack();
    if (this.lack) return undefined;
    return (await import('../client.ts')).online().lastName(app.player.id);
  }

  async invite(game: GameId, invitation: Invitation): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = this.#isWanted = true;
    try {
      this.lack = await findLack();
      if (!this.lack) await this.#create(game, invitation);
    } finally {
      this.isBusy = false;
    }
  }

  /** The form has been left. A room that was on its way is cancelled. */
  abandon(): void {
    this.#isWanted = false;
  }

  async #create(game: GameId, { name, options, clock }: Invitation): Promise<void> {
    const { handOver, online } = await import('../client.ts');
    const key = this.key?.trim() ?? readHostKey();
    const created = await online().create(
      { server: location.origin, game, clock, ...(key && { key }) },
      { playerId: app.player.id, name, options, language: app.language },
    );
    this.problem = created.ok ? undefined : created.problem;
    if (!created.ok) {
      this.isKeyWrong = created.problem.code === 'bad-key' && Boolean(this.key);
      if (created.problem.code === 'bad-key') this.key ??= '';
      return;
    }
    const room = created.value;
    if (key) writeHostKey(key);
    if (this.#isWanted) {
      handOver(room);
      await goto(resolve(roomPath(room.state.code)));
    } else if (await room.cancel()) await room.close();
  }
}
