import type { PackQuestion } from '@worldcraft/core';
import { readPicture } from '@worldcraft/core/questions';
import { type Draft, withNotice } from './drafts.ts';
import { clean } from './text.ts';
import type { Reading } from './types.ts';

/** Collects the pictures of a file, each once. */
export class PictureCollector {
  readonly #read = new Map<string, ReturnType<typeof readPicture>>();

  /** A question with its picture, or with a notice if the picture cannot be used. */
  attach(draft: Draft<PackQuestion>, dataUrl: string, description: string): Draft<PackQuestion> {
    const picture = this.#read.get(dataUrl) ?? readPicture(dataUrl);
    this.#read.set(dataUrl, picture);
    if (!picture.ok) return withNotice(draft, 'picture-unusable');
    const shown = { id: picture.value.id, description: clean(description) };
    return { ...draft, item: { ...draft.item, picture: shown } };
  }

  addTo(reading: Reading): Reading {
    const pictures = [...this.#read.values()].flatMap((picture) =>
      picture.ok ? [[picture.value.id, picture.value.data] as const] : [],
    );
    return reading.ok && pictures.length > 0
      ? { ok: true, value: { ...reading.value, pictures: Object.fromEntries(pictures) } }
      : reading;
  }
}
