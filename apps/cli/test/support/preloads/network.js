// Gives the computer the interfaces in INTERFACES, while all that listens stays on loopback.
import { Server } from 'node:net';
import os from 'node:os';
import process from 'node:process';

const interfaces = Object.entries(JSON.parse(process.env.INTERFACES ?? '{}'));
os.networkInterfaces = () =>
  Object.fromEntries(
    interfaces.map(([name, address]) => [name, [{ address, family: 'IPv4', internal: false }]]),
  );

const { listen } = Server.prototype;
Server.prototype.listen = function (port, host, ...rest) {
  return listen.call(this, port, typeof port === 'number' ? (host ?? '127.0.0.1') : host, ...rest);
};
