import { appearance } from '$lib/storage/appearance.svelte.ts';

/** Calls the player to the board, if the sound is on. */
export function chime(): void {
  if (appearance.sound)
    void import('$lib/table/sound.ts').then(({ playCue }) => {
      playCue('turn');
    });
}
