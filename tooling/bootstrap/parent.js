import process from 'node:process';
import { clearInterval, setInterval } from 'node:timers';

const CHECK_MS = 50;
const PARENT = process.ppid;

/**
 * npm passes a signal on to the shell that runs its script. Debian's shell dies of it and passes
 * nothing on, which would leave a server running, so its death is taken for the signal.
 * @returns {void}
 */
export function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const timer = setInterval(() => {
    if (process.ppid !== PARENT) process.kill(process.pid, 'SIGTERM');
  }, CHECK_MS).unref();
  // A second signal would cut short the saving of a game.
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM'])
    process.on(signal, () => clearInterval(timer));
}
