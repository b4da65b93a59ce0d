import { createServer } from 'node:http';
import { networkAddress, readPublicUrl } from './http/addresses.ts';
import { listen, type Listening, LOOPBACK } from './http/listen.ts';
import { routes } from './http/routes.ts';
import { readLimits } from './limits.ts';
import { createLog } from './log.ts';
import type { RunningServer, ServerOptions } from './options.ts';
import { pictureHandler } from './pictures/handler.ts';
import { Committer } from './rooms/committer.ts';
import { GameClock } from './rooms/game-clock.ts';
import { Rooms } from './rooms/rooms.ts';
import { secureRandom } from './rooms/secrets.ts';
import { isRude } from './rudeness/is-rude.ts';
import type { RequestContext } from './socket/request-context.ts';
import { AddressLimits } from './socket/rate-limits.ts';
import { Dispatcher } from './socket/dispatcher.ts';
import { attachSockets } from './socket/socket-server.ts';
import { openStore } from './store/open-store.ts';
import type { RoomStore } from './store/store.ts';
import { systemTime, type Time } from './time.ts';

const DEFAULT_PORT = 4173;

/** What a test may replace. */
export interface Dependencies {
  readonly time?: Time;
  readonly open?: (options: ServerOptions) => Promise<RoomStore>;
}

/** Puts a node together, and starts it. */
export async function startNode(
  options: ServerOptions,
  { time = systemTime, open = openStore }: Dependencies = {},
): Promise<RunningServer> {
  const { lan = false, trustProxy = false, rateLimits = true, metricsPort } = options;
  const publicUrl = options.publicUrl === undefined ? undefined : readPublicUrl(options.publicUrl);
  const limits = readLimits(options.limits);
  const log = createLog(options.log, time);
  const metrics =
    metricsPort === undefined ? undefined : new (await import('./metrics.ts')).Metrics();

  const store = await open(options);
  const clock = new GameClock(store, time);
  const committer = new Committer(store, {
    committed: (writes, seconds) => metrics?.committed(writes, seconds),
    failed: () => {
      clock.interrupt();
    },
  });
  const services = {
    content: options.content,
    random: secureRandom,
    isRude,
    mostPupils: limits.pupils,
  };
  const roomContext = { store, committer, clock, time, services, log };
  const rooms = new Rooms(roomContext, limits);
  const context: RequestContext = {
    ...roomContext,
    rooms,
    limits,
    addresses: rateLimits ? new AddressLimits(limits, time) : undefined,
    hostKey: options.hostKey,
    connections: () => io.engine.clientsCount,
  };
  const dispatcher = new Dispatcher(context, metrics?.answered.bind(metrics));
  let closing: Promise<void> | undefined;
  const reached = { publicUrl, lan, trustProxy };
  const pictures = pictureHandler(context, reached);
  const http = createServer(
    routes(options.site, pictures, () => !closing && !clock.isStopped, log),
  );
  const io = attachSockets(http, context, dispatcher, reached);

  let main: Listening | undefined;
  let monitor: Listening | undefined;
  const stop = async (): Promise<void> => {
    await dispatcher.stop();
    await rooms.stop();
    // Closing the transports, unlike disconnecting the sockets, leaves clients trying again.
    for (const { conn } of io.sockets.sockets.values()) conn.close();
    await Promise.all([main?.close(), monitor?.close()]);
    await io.close();
    await store.close();
  };
  try {
    await rooms.start();
    if (metricsPort !== undefined) monitor = await metrics?.serve(metricsPort, context);
    main = await listen(http, options.port ?? DEFAULT_PORT, lan ? undefined : LOOPBACK);
  } catch (error) {
    await stop();
    throw error;
  }
  http.on('error', (error) => {
    log.failure('A connection could not be accepted', error);
  });

  const { port } = main;
  const url = `http://localhost:${port}`;
  const network = lan ? networkAddress() : undefined;
  log.info('Listening', { port });
  return {
    url,
    port,
    publicUrl: publicUrl ?? (network === undefined ? url : `http://${network}:${port}`),
    metricsUrl: monitor && `http://${LOOPBACK}:${monitor.port}/metrics`,
    close: () =>
      (closing ??= stop().then(() => {
        log.info('Stopped');
      })),
  };
}
