import { resultFor, type Session } from '@worldcraft/core';

/** Each cue's wave, and its notes as a pitch in hertz and a length in seconds. */
const CUES = {
  move: ['triangle', [[520, 0.06]]],
  miss: [
    'sine',
    [
      [330, 0.07],
      [220, 0.14],
    ],
  ],
  hit: [
    'sawtooth',
    [
      [140, 0.08],
      [90, 0.16],
    ],
  ],
  sunk: [
    'sawtooth',
    [
      [160, 0.1],
      [120, 0.1],
      [80, 0.3],
    ],
  ],
  right: [
    'triangle',
    [
      [660, 0.08],
      [880, 0.16],
    ],
  ],
  turn: [
    'sine',
    [
      [784, 0.1],
      [1047, 0.22],
    ],
  ],
  win: [
    'triangle',
    [
      [523, 0.1],
      [659, 0.1],
      [784, 0.1],
      [1047, 0.3],
    ],
  ],
  draw: [
    'triangle',
    [
      [440, 0.14],
      [440, 0.22],
    ],
  ],
  loss: [
    'triangle',
    [
      [392, 0.16],
      [330, 0.16],
      [262, 0.32],
    ],
  ],
} as const;

type Cue = keyof typeof CUES;

const VOLUME = 0.12;

let context: AudioContext | undefined;

/** Plays notes one after another, each a pitch in hertz and a length in seconds. */
export function playNotes(
  type: OscillatorType,
  notes: readonly (readonly [number, number])[],
): void {
  context ??= new AudioContext();
  void context.resume();
  let start = context.currentTime;
  for (const [frequency, length] of notes) {
    const tone = new OscillatorNode(context, { type, frequency });
    const envelope = new GainNode(context);
    envelope.gain
      .setValueAtTime(VOLUME, start)
      .exponentialRampToValueAtTime(0.001, start + length * 1.5);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + length * 1.5);
    start += length;
  }
}

export function playCue(cue: Cue): void {
  const [type, notes] = CUES[cue];
  playNotes(type, notes);
}

/** Sounds the last move by its reply, or the end of the game. */
export function playLastMove(session: Session): void {
  const { log, outcome } = session.snapshot;
  // A duel's rival plays on another board.
  const isElsewhere = session.module.listing.duel && log.at(-1)?.seat !== session.snapshot.seat;
  if (isElsewhere && !outcome) return;
  const word = resultFor(session, outcome) ?? log.at(-1)?.reply?.split(' ')[0] ?? '';
  playCue(Object.hasOwn(CUES, word) ? (word as Cue) : 'move');
}
