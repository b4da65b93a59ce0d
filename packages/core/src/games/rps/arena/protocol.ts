import { readOptions } from '../../../kit/options.ts';
import type { Follower, Protocol, Told } from '../../../kit/protocol.ts';
import { ok, refuse } from '../../../kit/result.ts';
import { listing } from '../listing.ts';
import { readThrow } from '../phrases.ts';
import type { RpsTypes, RpsView, Throw, Variant } from '../types.ts';
import { Scoresheet } from '../scoresheet.ts';

class ThrowFollower implements Follower<RpsTypes> {
  readonly #sheet: Scoresheet;
  #thrown: Throw | undefined;

  constructor(variant: Variant) {
    this.#sheet = new Scoresheet(variant);
  }

  view(): Told<RpsView> {
    return this.#thrown ? refuse('reply-due', {}) : ok(this.#sheet.view(1));
  }

  moved(thrown: Throw): void {
    this.#thrown = thrown;
  }

  tell(text: string): Told {
    if (!this.#thrown) return refuse('move-due', {});
    const { choices } = this.#sheet.view(1);
    const rival = readThrow(text, choices);
    if (!rival) return refuse('bad-reply', { expected: choices.join('|') });
    this.#sheet.add([rival, this.#thrown]);
    this.#thrown = undefined;
    return ok(undefined);
  }

  lesson(): RpsView {
    return this.#sheet.view(0);
  }
}

/** How rock-paper-scissors is spoken in the bot protocol. */
export const protocol: Protocol<RpsTypes> = {
  usage: 'variant=classic|lizard-spock',
  begin({ variant, ...rest }) {
    const options = readOptions(listing.options, { variant });
    const understood = options.ok && Object.keys(rest).length === 0;
    return understood ? new ThrowFollower(options.value.variant) : undefined;
  },
};
