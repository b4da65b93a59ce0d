// Preloaded into the program: no file can be written while the one named by DISK_IS_FULL_IF exists.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import process from 'node:process';

const { writeFileSync } = fs;

fs.writeFileSync = (path, contents, options) => {
  if (contents.length > 0 && fs.existsSync(process.env.DISK_IS_FULL_IF))
    throw Object.assign(new Error('No space left'), { code: 'ENOSPC', syscall: 'write' });
  writeFileSync(path, contents, options);
};
syncBuiltinESMExports();
