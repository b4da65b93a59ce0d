// The show's music and cues, as notes for the site's synthesiser.
import type { Phase, QuizSnapshot } from '@worldcraft/core/quiz';
import { appearance } from '$lib/storage/appearance.svelte.ts';
import { playNotes } from '$lib/table/sound.ts';
import { isCalm } from './calm.ts';
import { WINNER_MS } from './confetti.ts';

const MIDDLE_C = 261.63;
const LOBBY_STEP = 0.25;

/** In semitones from middle C: four bars for the lobby, and a bass that walks under a question. */
const LOBBY = [
  [-12, 4, 7, 12, -5, 7, 4, 7],
  [-15, 4, 9, 12, -8, 9, 4, 9],
  [-19, 5, 9, 12, -12, 9, 5, 9],
  [-17, 2, 7, 11, -10, 14, 11, 7],
];
const THINKING = [-15, -12, -10, -8];
const JOINING = [12, 14, 16, 19, 21];

const OPENINGS: Partial<Record<Phase, readonly number[]>> = {
  reading: [7, 12],
  question: [0, 7, 12],
  reveal: [12, 7, 16, 19],
  standings: [0, 2, 4, 7, 9, 12, 14, 16],
};
const FANFARE = [7, 7, 7, 12, 12, 16, 12, 16, 19, 19, 24];

function play(wave: OscillatorType, semitones: readonly number[], seconds: number): void {
  // Before the first press a browser holds sounds back, and would then play them all at once.
  if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
  playNotes(
    wave,
    semitones.map((semitone) => [MIDDLE_C * 2 ** (semitone / 12), seconds]),
  );
}

function playLobby(): () => void {
  const notes = LOBBY.flat();
  let step = 0;
  const timer = setInterval(() => {
    const index = step++ % notes.length;
    if (!document.hidden) play('sine', notes.slice(index, index + 1), LOBBY_STEP);
  }, LOBBY_STEP * 1000);
  return () => {
    clearInterval(timer);
  };
}

function playEnding(): () => void {
  const timer = setTimeout(play, isCalm() ? 0 : WINNER_MS, 'triangle', FANFARE, 0.16);
  return () => {
    clearTimeout(timer);
  };
}

/** Sounds the quiz while the calling component is on show, if the host has turned sound on. */
export function playSoundtrack(read: () => QuizSnapshot): void {
  const { view, time } = $derived(read());
  // Nothing may drown a dictated word.
  const phase = $derived(appearance.sound && !view?.speak ? view?.phase : undefined);
  const number = $derived(view?.number);
  const count = $derived((phase === 'lobby' ? view?.players : view?.answered) ?? 0);
  const seconds = $derived(phase === 'question' && time?.running ? time.seconds : 0);
  const isUrgent = $derived(time?.urgent);

  $effect(() => {
    if (phase === 'lobby') return playLobby();
    if (phase === 'over') return playEnding();
    if (phase && number) play('triangle', OPENINGS[phase] ?? [], 0.11);
    return undefined;
  });

  $effect(() => {
    if (count > 0 && (phase === 'lobby' || phase === 'question'))
      play('triangle', [JOINING[count % JOINING.length] ?? 0], 0.08);
  });

  $effect(() => {
    if (seconds === 0) return;
    const bass = THINKING[seconds % THINKING.length] ?? 0;
    if (isUrgent) play('square', [19 - seconds], 0.12);
    else play('triangle', [bass, bass + 12], 0.4);
  });
}
