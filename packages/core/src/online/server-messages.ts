// The words for what can go wrong on the way to any room, be it a match or a quiz.
import type { Localised, ProblemTexts } from '../kit/messages.ts';
import type { OnlineProblem } from './problems.ts';

export type ServerProblem = Extract<
  OnlineProblem,
  {
    code:
      | 'invalid'
      | 'protocol'
      | 'too-fast'
      | 'unavailable'
      | 'unreachable'
      | 'not-a-code'
      | 'disconnected'
      | 'not-loaded';
  }
>;

const problems: ProblemTexts<ServerProblem> = {
  invalid: ({ field }) => `The server could not use that request${field ? ` (${field})` : ''}.`,
  protocol: () => 'The server runs another version of the arcade. Update or reload, and try again.',
  'too-fast': () => 'That is too many tries at once. Wait a moment and try again.',
  unavailable: ({ cause }) =>
    cause === 'full'
      ? 'The server has no room for more just now. Try again later.'
      : 'The server cannot save just now, so that was not done. Nothing is lost: try again in a moment.',
  unreachable: ({ server }) => `${server} does not answer. Check the address and your connection.`,
  'not-a-code': () =>
    'That is not a code or a link. A code has six letters and digits, and no vowels.',
  disconnected: () => 'There is no connection just now. Try again when it is back.',
  'not-loaded': () => 'The game could not be loaded. Check your connection, and open it again.',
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
    unreachable: ({ server }) => `${server} no responde. Revisa la dirección y tu conexión.`,
    'not-a-code': () =>
      'Eso no es un código ni un enlace. Un código tiene seis letras y cifras, sin vocales.',
    disconnected: () => 'Ahora no hay conexión. Prueba otra vez cuando vuelva.',
    'not-loaded': () => 'No se pudo cargar el juego. Revisa la conexión y vuelve a abrirlo.',
  },
  unknown: 'El servidor lo ha rechazado.',
};

export const serverMessages: Localised<typeof en> = { es, en };
