import type { Language } from '@worldcraft/core';
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

/** Some phones' in-app browsers cannot speak at all. */
const synthesis = 'speechSynthesis' in window ? speechSynthesis : undefined;

/** A browser may list its voices only some time after it is first asked. */
const followVoices = createSubscriber(
  (update) => synthesis && on(synthesis, 'voiceschanged', update),
);

/**
 * A voice for a language that runs on this device, as any other would send the word to a server.
 * It has the user's own accent if there is a choice.
 */
export function localVoice(language: Language): SpeechSynthesisVoice | undefined {
  followVoices();
  const voices = (synthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language,
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find(({ lang }) => navigator.languages.includes(lang.replace('_', '-'))) ??
    voices[0]
  );
}

export function hush(): void {
  synthesis?.cancel();
}

/** Says a text in the place of whatever was being said. Resolves to whether the voice worked. */
export function speak(text: string, voice: SpeechSynthesisVoice, rate: number): Promise<boolean> {
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate });
  hush();
  return new Promise((resolve) => {
    utterance.onend = () => {
      resolve(true);
    };
    // A page may not speak before it has been touched, which is no fault of the voice.
    utterance.onerror = ({ error }) => {
      resolve(['canceled', 'interrupted', 'not-allowed'].includes(error));
    };
    synthesis?.speak(utterance);
  });
}
