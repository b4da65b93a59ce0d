import type { Locator, Page } from '@playwright/test';
import type { StoredPack } from '@worldcraft/core';
import { expect } from './site.ts';
import { storedDocuments } from './visitor.ts';

/** A text field of the editor by its name in the page, in either language: `main`, `answer-0`… */
export function field(page: Page, name: string): Locator {
  return page.locator(`[data-field="${name}"]`);
}

/** The questions or words as they are listed. */
export function listed(page: Page): Locator {
  return page.getByRole('listbox').getByRole('option');
}

export async function openEditor(page: Page, query = ''): Promise<void> {
  await page.goto(`packs/edit/${query}`);
  await field(page, 'main').waitFor();
}

export async function expectStatus(page: Page, status: 'saved' | 'failed'): Promise<void> {
  await expect(page.locator('[data-status]')).toHaveAttribute('data-status', status);
}

export async function storedIn(page: Page, collection: string): Promise<string[]> {
  const documents = await storedDocuments(page);
  return documents.filter(({ key }) => key[0] === collection).map(({ text }) => text);
}

/** The stored packs, once the editor has saved. */
export async function savedPacks(page: Page): Promise<StoredPack[]> {
  await expectStatus(page, 'saved');
  return (await storedIn(page, 'packs')).map((text) => JSON.parse(text));
}

/** Pastes text, or a picture of noise of this size, into whatever has the focus. */
export function paste(page: Page, what: string | { width: number; height: number }): Promise<void> {
  return page.evaluate(async (pasted) => {
    const clipboardData = new DataTransfer();
    if (typeof pasted === 'string') clipboardData.setData('text/plain', pasted);
    else {
      const canvas = new OffscreenCanvas(pasted.width, pasted.height);
      const pixels = new ImageData(pasted.width, pasted.height);
      for (let index = 0; index < pixels.data.length; index++)
        pixels.data[index] = Math.imul(index, index * 2654435761) >>> 24;
      canvas.getContext('2d')?.putImageData(pixels, 0, 0);
      clipboardData.items.add(
        new File([await canvas.convertToBlob()], 'image.png', { type: 'image/png' }),
      );
    }
    const options = { clipboardData, bubbles: true, cancelable: true };
    document.activeElement?.dispatchEvent(new ClipboardEvent('paste', options));
  }, what);
}
