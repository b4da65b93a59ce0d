// Imitates a user id that has no account, as in a container: only HOME could say where its home is.
import os from 'node:os';
import process from 'node:process';

os.homedir = () => {
  if (process.env.HOME === undefined) throw new Error('uv_os_homedir returned ENOENT');
  return process.env.HOME;
};
