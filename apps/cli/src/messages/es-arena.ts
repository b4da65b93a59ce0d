import type * as english from './en-arena.ts';

export const arena: typeof english.arena = {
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
};

export const arenaHelp: typeof english.arenaHelp = {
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
};
