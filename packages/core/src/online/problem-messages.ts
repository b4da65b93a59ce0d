import type { Localised, ProblemTexts } from '../kit/messages.ts';
import type { OnlineProblem } from './problems.ts';
import { serverMessages } from './server-messages.ts';
import { TRANSFER_MINUTES } from './wire.ts';

const problems: ProblemTexts<OnlineProblem> = {
  ...serverMessages.en.problems,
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
  'too-large': () => 'That is too large to send.',
  'still-sending': () => 'Your last move is still on its way.',
  unsent: () => 'Your move will be sent when you open this game again.',
  'no-aids': () => 'There are no hints and no undo in an online game.',
};

const en = { problems };

const es: typeof en = {
  problems: {
    ...serverMessages.es.problems,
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
    'too-large': () => 'Eso es demasiado grande para enviarlo.',
    'still-sending': () => 'Tu última jugada todavía está en camino.',
    unsent: () => 'Tu jugada se enviará cuando vuelvas a abrir esta partida.',
    'no-aids': () => 'En una partida en línea no hay pistas ni se puede deshacer.',
  },
};

export const problemMessages: Localised<typeof en> = { es, en };
