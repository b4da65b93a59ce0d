import { isCalm } from './calm.ts';

/** The winner's step has risen by then. */
export const WINNER_MS = 2400;

const BURSTS = [0, 500, 1100, 1900];
const COLOURS = ['#ffc24b', '#ff6b5e', '#62abff', '#4fcb7f', '#bd93ff', '#fbf4e4'];

/** An attachment that fires confetti over a canvas, from both its lower corners. */
export function throwConfetti(canvas: HTMLCanvasElement): (() => void) | undefined {
  if (isCalm()) return undefined;
  const loading = import('canvas-confetti').then(
    // The site's content policy allows no worker made from a blob.
    ({ default: confetti }) => confetti.create(canvas, { resize: true, useWorker: false }),
    // A podium stands without it.
    () => undefined,
  );

  async function burst(): Promise<void> {
    const fire = await loading;
    const size = canvas.clientHeight / 700;
    const shot = { particleCount: 70, spread: 70, ticks: 260, colors: COLOURS };
    const scale = { scalar: 1.3 * size, startVelocity: 70 * size, gravity: size };
    void fire?.({ ...shot, ...scale, angle: 60, origin: { x: 0, y: 1 } });
    void fire?.({ ...shot, ...scale, angle: 120, origin: { x: 1, y: 1 } });
  }

  const timers = BURSTS.map((delay) => setTimeout(() => void burst(), WINNER_MS + delay));
  return () => {
    timers.forEach(clearTimeout);
    void loading.then((fire) => fire?.reset());
  };
}
