import type { Page } from '@playwright/test';

/** Runs in the page: a browser with these voices, which notes what each is asked to say. */
export function installVoices(
  voices: { name: string; lang: string; localService: boolean }[],
): void {
  const said: string[] = [];
  class Utterance {
    text: string;
    voice?: { name: string };
    constructor(text: string) {
      this.text = text;
    }
  }
  Object.assign(globalThis, { said, SpeechSynthesisUtterance: Utterance });
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ text, voice }: Utterance) => said.push(`${voice?.name ?? ''}: ${text}`),
  });
}

export function saidIn(page: Page): Promise<string[]> {
  return page.evaluate(() => Reflect.get(globalThis, 'said') as string[]);
}
