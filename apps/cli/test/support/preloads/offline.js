// Makes it a crash to load the socket client, or core's part of online play.
import fs from 'node:fs';

const read = fs.readFileSync;
fs.readFileSync = (path, ...rest) => {
  const text = read(path, ...rest);
  if (String(path).endsWith('.js') && /connect_error|Connection lost/.test(text))
    throw new Error('online code was loaded');
  return text;
};
