import type { Localised, ProblemTexts } from '../kit/messages.ts';
import type { OnlineProblem } from './problems.ts';
import { TRANSFER_MINUTES } from './wire.ts';

const problems: ProblemTexts<OnlineProblem> = {
  invalid: ({ field }) => `The server could not use that request${field ? ` (${field})` : ''}.`,
  protocol: () => 'The server runs another version of the arcade. Update or reload, and try again.',
  'too-fast': () => 'That is too many tries at once. Wait a moment and try again.',
  unavailable: ({ cause }) =>
    cause === 'full'
      ? 'The server has no room for more just now. Try again later.'
      : 'The server cannot save just now, so that was not done. Nothing is lost: try again in a moment.',
  'bad-key': () => 'This server needs its key to open a game. Ask whoever runs it.',
  'no-such-room': () => 'No game has that code. It may be mistyped, cancelled or too old.',
  'room-full': () => 'That game has its two players already. You can watch it.',
  'bad-token': () => 'That seat is no longer on this device.',
  'bad-transfer': () =>
    `That code cannot move the seat: it works once, for ${TRANSFER_MINUTES} minutes. Get a new one on the other device.`,
  'seat-moved': () => 'Your seat has moved to another device. The game goes on there.',
  'not-joined': () => 'You are not in that game. Open its link again.',
  'not-allowed': () => 'You are watching, so you cannot do that.',
  'not-started': () => 'The game starts when your friend joins.',
  'not-over': () => 'A rematch comes once this game is over.',
  'room-spent': () => 'This room has had all that it can hold. Send a new invitation.',
  unreachable: ({ server }) => `${server} does not answer. Check the address and your connection.`,
  'not-a-code': () =>
    'That is not a code or a link. A code has six letters and digits, and no vowels.',
  'too-large': () => 'That is too large to send.',
  disconnected: () => 'There is no connection just now. Try again when it is back.',
  'still-sending': () => 'Your last move is still on its way.',
  unsent: () => 'Your move will be sent when you open this game again.',
  'not-loaded': () => 'The game could not be loaded. Check your connection, and open it again.',
  'no-aids': () => 'There are no hints and no undo in an online game.',
};

const en = { problems, unknown: 'The server refused that.' };

const es: typeof en = {
  problems: {
    invalid: ({ field }) => `El servidor no pudo usar esa petición${field ? ` (${field})` : ''}.`,
    protocol: () =>
      'El servidor usa otra versión del arcade. Actualiza o recarga, y vuelve a intentarlo.',
    'too-fast': () => 'Son demasiados intentos seguidos. Espera un momento y prueba otra vez.',
    unavailable: ({ cause }) =>
      cause === 'full'
        ? 'Ahora mismo no cabe nadie más en el servidor. Prueba más tarde.'
        : 'El servidor no puede guardar ahora, así que eso no se ha hecho. No se ha perdido nada: prueba en un momento.',
    'bad-key': () =>
      'Este servidor pide su clave para crear una partida. Pídesela a quien lo administra.',
    'no-such-room': () =>
      'No hay ninguna partida con ese código. Puede estar mal escrito, o la partida se canceló o caducó.',
    'room-full': () => 'Esa partida ya tiene sus dos jugadores. Puedes verla.',
    'bad-token': () => 'Ese puesto ya no está en este dispositivo.',
    'bad-transfer': () =>
      `Ese código no sirve para traer la partida: vale una sola vez, durante ${TRANSFER_MINUTES} minutos. Pide otro en el otro dispositivo.`,
    'seat-moved': () => 'Tu puesto pasó a otro dispositivo. La partida sigue allí.',
    'not-joined': () => 'No estás en esa partida. Vuelve a abrir su enlace.',
    'not-allowed': () => 'Estás mirando, así que no puedes hacer eso.',
    'not-started': () => 'La partida empieza cuando se una la otra persona.',
    'not-over': () => 'La revancha llega cuando termina esta partida.',
    'room-spent': () => 'Esta sala ya no da para más. Envía una invitación nueva.',
    unreachable: ({ server }) => `${server} no responde. Revisa la dirección y tu conexión.`,
    'not-a-code': () =>
      'Eso no es un código ni un enlace. Un código tiene seis letras y cifras, sin vocales.',
    'too-large': () => 'Eso es demasiado grande para enviarlo.',
    disconnected: () => 'Ahora no hay conexión. Prueba otra vez cuando vuelva.',
    'still-sending': () => 'Tu última jugada todavía está en camino.',
    unsent: () => 'Tu jugada se enviará cuando vuelvas a abrir esta partida.',
    'not-loaded': () => 'No se pudo cargar el juego. Revisa la conexión y vuelve a abrirlo.',
    'no-aids': () => 'En una partida en línea no hay pistas ni se puede deshacer.',
  },
  unknown: 'El servidor lo ha rechazado.',
};

export const problemMessages: Localised<typeof en> = { es, en };
