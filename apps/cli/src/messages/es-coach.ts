import type * as english from './en-coach.ts';

export const coach: typeof english.coach = {
  hint: 'pista',
  share: 'Compartir',
  tryLevel: (level) => `Probar ${level}`,
  accuracy: (accuracy) => `Precisión: ${accuracy}.`,
  friend: 'Para retar a alguien con la misma partida, envíale esto:',
  copy: 'Copia esto para compartirlo. No desvela nada.',
  none: 'No hay ninguna partida terminada que ver.',
  noneLike: (typed) =>
    `Ninguna partida terminada coincide con "${typed}". Las verás con "worldcraft history".`,
  noRival: 'Ese juego es para una sola persona.',
  howTo: 'Para analizar una, indica su número: worldcraft review 1',
  keys: { step: 'avanzar', slips: 'errores', replay: 'repetición' },

  otherGame: (game) => `Ese código es de ${game}.`,
  notDaily: (games) => `El reto del día tiene estos juegos: ${games}.`,
  unsolvable: (games) => `Hay consejos para estos juegos: ${games}.`,

  solverAbout: 'Consejos para una partida de mesa',
  nextClue:
    'Escribe una jugada y su respuesta, o solo la respuesta a la mía. /deshacer quita la última fila y /quitar N, la fila N.',
  noRow: 'Esa fila no existe.',
  standing: 'Regístrate para ganar niveles y mundos con tus victorias.',
  bestStreak: (days) => `la mejor: ${days}`,
};

export const coachHelp: typeof english.coachHelp = {
  review: 'Analiza una partida terminada (por defecto: la última)',
  replay: 'Repite paso a paso una partida terminada',
  target: 'juego|n|id',
  rival: 'Desde el lado del rival',
  daily: 'Juega el reto del día',
  status: 'El número de hoy, tus resultados y tu racha',
  solve: 'Aconseja en una partida que se juega en otro sitio',
  clue: 'jugada=respuesta',
  examples: 'Sin jugadas, las pide una a una.',
  deal: 'El código de otra persona: la misma palabra, código o flota',
  code: 'código',
};
