export const arena = {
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
};

export const arenaHelp = {
  bot: 'Speak the bot protocol on standard input and output',
  difficulty: 'easy, normal or master (default: master)',
  botSeed: 'The same text gives the same moves',
  about: 'Measure bots, yours too, on the same deals',
  entrant: 'easy, normal, master or "exec:COMMAND"; repeat it for each bot (default: our three)',
  games: 'Games for each bot (default: 100)',
  seed: 'The same text deals the same games',
  timeout: 'Seconds that a program has for each answer (default: 2)',
  trace: "Show every line, and a program's standard error",
};
