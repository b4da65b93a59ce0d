export const coach = {
  hint: 'hint',
  share: 'Share',
  tryLevel: (level: string): string => `Try ${level}`,
  accuracy: (accuracy: number): string => `Accuracy ${accuracy}.`,
  friend: 'To set a friend the same deal, send them this:',
  copy: 'Copy this to share it. It gives nothing away.',
  none: 'There is no finished game to look at.',
  noneLike: (typed: string): string =>
    `No finished game matches "${typed}". "worldcraft history" lists them.`,
  noRival: 'That game has only one seat.',
  howTo: 'To go over one, give its number: worldcraft review 1',
  keys: { step: 'step', slips: 'slips', replay: 'replay' },

  otherGame: (game: string): string => `That code is for ${game}.`,
  notDaily: (games: string): string => `The daily challenge has these games: ${games}.`,
  unsolvable: (games: string): string => `Advice is given for these games: ${games}.`,

  solverAbout: 'Advice for a game on a real table',
  nextClue:
    'Type a move and its reply, or only the reply to my move. /undo takes a row back, and /drop N takes out row N.',
  noRow: 'There is no such row.',
  standing: 'Register to earn levels and worlds with your wins.',
  bestStreak: (days: number): string => `best ${days}`,
};

export const coachHelp = {
  review: "The coach's review of a finished game (default: the latest)",
  replay: 'Step through a finished game',
  target: 'game|n|id',
  rival: 'From the second seat',
  daily: "Play today's challenge",
  status: "Today's number, your results and your streak",
  solve: 'Advise on a game played elsewhere',
  clue: 'move=reply',
  examples: 'With no moves, it asks for them one by one.',
  deal: "A friend's code: the same word, code or fleet",
  code: 'code',
};
