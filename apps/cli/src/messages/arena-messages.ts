import type { Localised } from '@worldcraft/core';

const en = {
  arena: {
    botGreeting: 'The bot is listening. Try "new tic-tac-toe" and then "go". Ctrl-D ends it.',
    unknownBot: (typed: string): string =>
      `There is no bot "${typed}". Give easy, normal, master, or a program: --bot "exec:python3 mine.py"`,
    notForBots: (game: string): string => `Bots do not play ${game}. Choose another game.`,
    title: (game: string, games: number, seed: string): string =>
      `${game}: ${games} ${games === 1 ? 'game' : 'games'} for each bot, seed ${seed}`,
    better: { lower: 'lower is better', higher: 'higher is better' },
    headings: ['Bot', 'Mean', '95% interval', 'Against the 1st', 'Won', 'Forfeits'],
    to: 'to',
    forfeited: (game: number, more: number): string =>
      `Forfeited game ${game}${more > 0 ? ` and ${more} more` : ''}.`,
  },
  arenaHelp: {
    bot: 'Speak the bot protocol on standard input and output',
    difficulty: 'easy, normal or master (default: master)',
    botSeed: 'The same text gives the same moves',
    about: 'Measure bots, yours too, on the same deals',
    entrant: 'easy, normal, master or "exec:COMMAND"; repeat it for each bot (default: our three)',
    games: 'Games for each bot (default: 100)',
    seed: 'The same text deals the same games',
    timeout: 'Seconds that a program has for each answer (default: 2)',
    trace: "Show every line, and a program's standard error",
  },
};

const es: typeof en = {
  arena: {
    botGreeting: 'El bot te escucha. Prueba "new tic-tac-toe" y luego "go". Ctrl-D lo cierra.',
    unknownBot: (typed) =>
      `No existe el bot "${typed}". Indica easy, normal, master o un programa: --bot "exec:python3 mio.py"`,
    notForBots: (game) => `Los bots no juegan a ${game}. Elige otro juego.`,
    title: (game, games, seed) =>
      `${game}: ${games} ${games === 1 ? 'partida' : 'partidas'} por bot, semilla ${seed}`,
    better: { lower: 'cuanto menos, mejor', higher: 'cuanto más, mejor' },
    headings: ['Bot', 'Media', 'Intervalo 95%', 'Frente al 1.º', 'Gana', 'Faltas'],
    to: 'a',
    forfeited: (game, more) =>
      `Se le da por perdida la partida ${game}${more > 0 ? ` y ${more} más` : ''}.`,
  },
  arenaHelp: {
    bot: 'Habla el protocolo de bots por la entrada y la salida estándar',
    difficulty: 'easy, normal o master (por defecto: master)',
    botSeed: 'El mismo texto da las mismas jugadas',
    about: 'Compara bots, también el tuyo, en las mismas partidas',
    entrant:
      'easy, normal, master o "exec:ORDEN"; repítelo por cada bot (por defecto: los tres nuestros)',
    games: 'Partidas por bot (por defecto: 100)',
    seed: 'El mismo texto reparte las mismas partidas',
    timeout: 'Segundos que tiene un programa para cada respuesta (por defecto: 2)',
    trace: 'Muestra cada línea y la salida de error del programa',
  },
};

export const arenaMessages: Localised<typeof en> = { es, en };
