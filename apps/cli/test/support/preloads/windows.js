// Imitates what Windows does differently, as far as another system can.
import fs from 'node:fs';
import process from 'node:process';

Object.defineProperty(process, 'platform', { value: 'win32' });

// Any signal ends the process at once, without its handlers.
const kill = process.kill.bind(process);
process.kill = (pid, signal) => kill(pid, signal === 0 ? 0 : 'SIGKILL');

// A virus scanner has each new file open for a moment, so two renames in three are refused.
const { renameSync } = fs;
let attempts = 0;
fs.renameSync = (from, to) => {
  if (++attempts % 3 !== 0)
    throw Object.assign(new Error('Not permitted'), { code: 'EPERM', syscall: 'rename' });
  renameSync(from, to);
};
