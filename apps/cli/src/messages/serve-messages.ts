import type { Localised } from '@worldcraft/core';

/** PostgreSQL's codes for a wrong user or password, and for a database that does not exist. */
const BAD_LOGIN = '28P01';
const NO_DATABASE = '3D000';

const en = {
  help: {
    folder: 'folder',
    key: 'key',
    port: 'The port, or 0 for any free one (default: 4173)',
    lan: 'Let in other devices on the network, and show a QR code',
    data: "Where the rooms are kept (default: in the arcade's data folder)",
    database: 'Keep the rooms in PostgreSQL, which several servers can share',
    publicUrl: 'The address to put in links',
    trustProxy: "Take each visitor's address from the proxy in front",
    hostKey: 'Ask for this key to create a room, but never to join one',
    metricsPort: 'Serve Prometheus metrics on this port, to this computer only',
    noRateLimits: 'Lift the limits on how fast requests come, for a benchmark',
    limit: 'Set a limit, as in keep-days=7. It can be repeated',
    variables: 'Each option has a variable:\n  --public-url is WORLDCRAFT_PUBLIC_URL',
  },
  badValue: {
    notYesOrNo: (source: string): string => `${source} must be 1 or true, or else 0 or false.`,
    notAFolder: (source: string): string =>
      `${source} must be a folder. A database's address goes in --database.`,
    notADatabase: (source: string): string =>
      `${source} must be an address like postgres://user:password@host/database.`,
    notAnOrigin: (source: string): string =>
      `${source} must be an address like https://games.example.org, with no path.`,
    unknownLimit: (name: string, names: string): string =>
      `There is no limit "${name}". Choose one of: ${names}.`,
    notAboveZero: (source: string): string => `${source} must be a number above zero.`,
  },
  cannotStart: {
    portInUse: (port: number): string =>
      `Port ${port} is in use. Stop the program that has it, or choose another port.`,
    portForbidden: (port: number): string =>
      `This user may not open port ${port}. Choose another, from 1024 up.`,
    cannotListen: (port: number, reason: string): string =>
      `Port ${port} cannot be opened (${reason}).`,
    folderInUse: (folder: string): string =>
      `Another server is using ${folder}. Stop it, or choose another folder with --data.`,
    folderUnusable: (folder: string, reason: string): string =>
      `The rooms cannot be kept in ${folder} (${reason}). Check that it is a folder that you can write to, on a disk with room.`,
    newerSchema:
      'These rooms were saved by a newer WorldCraft Arcade, and have been left as they are. Upgrade to open them.',
    database: (reason: string, code: string | undefined): string => {
      if (code === BAD_LOGIN) return 'The database does not accept that user and password.';
      if (code === NO_DATABASE) return 'There is no database of that name. Create it first.';
      if (code === 'ERR_INVALID_URL')
        return "The database's address is not valid. In a password, write / as %2F, ? as %3F and # as %23.";
      return `The database cannot be used (${reason}). Check its address, and that it is running.`;
    },
    badSetting: (code: string): string => `The server refuses one of its settings (${code}).`,
  },
  forOthers: 'From other devices',
  metrics: 'Metrics',
  onlyHere: 'Only this computer can open it. Add --lan to let in others on your network.',
  noNetwork: 'This computer is on no network, so no other device can open it yet.',
  noSite: 'The site has not been built, so only terminals can play. "npm run web" builds it.',
  siteFailed: 'The site could not be built. Run "npm run web" to see why.',
  howToStop: 'Press Ctrl-C to stop.',
  stopped: 'The server has stopped. Its games will go on when it is back.',
  stuck: 'The server was too slow to stop, and has been cut off. No saved move is lost.',
  trouble: (detail: string): string => `The server had a problem (${detail}).`,
};

const es: typeof en = {
  help: {
    folder: 'carpeta',
    key: 'clave',
    port: 'El puerto, o 0 para cualquiera libre (por defecto: 4173)',
    lan: 'Deja entrar a otros dispositivos de la red y muestra un código QR',
    data: 'Dónde se guardan las salas (por defecto: en la carpeta de datos del juego)',
    database: 'Guarda las salas en PostgreSQL, que varios servidores pueden compartir',
    publicUrl: 'La dirección que llevan los enlaces',
    trustProxy: 'Toma del proxy la dirección de cada visitante',
    hostKey: 'Pide esta clave para crear una sala, pero nunca para entrar en ella',
    metricsPort: 'Sirve métricas de Prometheus en este puerto, solo a este equipo',
    noRateLimits: 'Quita los límites de frecuencia, para medir el rendimiento',
    limit: 'Fija un límite, como en keep-days=7. Se puede repetir',
    variables: 'Cada opción tiene una variable:\n  --public-url es WORLDCRAFT_PUBLIC_URL',
  },
  badValue: {
    notYesOrNo: (source) => `${source} debe ser 1 o true, o bien 0 o false.`,
    notAFolder: (source) =>
      `${source} debe ser una carpeta. La dirección de una base de datos va en --database.`,
    notADatabase: (source) =>
      `${source} debe ser una dirección como postgres://usuario:clave@servidor/base.`,
    notAnOrigin: (source) =>
      `${source} debe ser una dirección como https://juegos.example.org, sin ruta.`,
    unknownLimit: (name, names) => `No existe el límite "${name}". Elige uno de estos: ${names}.`,
    notAboveZero: (source) => `${source} debe ser un número mayor que cero.`,
  },
  cannotStart: {
    portInUse: (port) =>
      `El puerto ${port} está ocupado. Cierra el programa que lo usa o elige otro puerto.`,
    portForbidden: (port) =>
      `Este usuario no puede abrir el puerto ${port}. Elige otro, de 1024 en adelante.`,
    cannotListen: (port, reason) => `No se puede abrir el puerto ${port} (${reason}).`,
    folderInUse: (folder) =>
      `Otro servidor está usando ${folder}. Detenlo o elige otra carpeta con --data.`,
    folderUnusable: (folder, reason) =>
      `No se pueden guardar las salas en ${folder} (${reason}). Comprueba que es una carpeta en la que puedes escribir y que el disco tiene espacio.`,
    newerSchema:
      'Estas salas las guardó una versión más nueva de WorldCraft Arcade y se han dejado como estaban. Actualiza el programa para abrirlas.',
    database: (reason, code) => {
      if (code === BAD_LOGIN) return 'La base de datos no acepta ese usuario y esa contraseña.';
      if (code === NO_DATABASE) return 'No existe una base de datos con ese nombre. Créala antes.';
      if (code === 'ERR_INVALID_URL')
        return 'La dirección de la base de datos no es válida. En una contraseña, escribe / como %2F, ? como %3F y # como %23.';
      return `No se puede usar la base de datos (${reason}). Comprueba su dirección y que está en marcha.`;
    },
    badSetting: (code) => `El servidor rechaza uno de sus ajustes (${code}).`,
  },
  forOthers: 'Desde otros dispositivos',
  metrics: 'Métricas',
  onlyHere: 'Solo se abre desde este equipo. Añade --lan para que entren otros de tu red.',
  noNetwork: 'Este equipo no está en ninguna red, así que aún no se abre desde otro dispositivo.',
  noSite:
    'El sitio no está compilado, así que solo se puede jugar en la terminal. "npm run web" lo compila.',
  siteFailed: 'No se pudo compilar el sitio. Ejecuta "npm run web" para ver por qué.',
  howToStop: 'Pulsa Ctrl-C para detenerlo.',
  stopped: 'El servidor se ha detenido. Sus partidas seguirán cuando vuelva.',
  stuck:
    'El servidor tardaba demasiado en detenerse y se ha cortado. No se pierde ninguna jugada guardada.',
  trouble: (detail) => `El servidor tuvo un problema (${detail}).`,
};

export const serveMessages: Localised<typeof en> = { es, en };
