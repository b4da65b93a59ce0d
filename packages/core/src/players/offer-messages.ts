import { counted, type Localised } from '../kit/messages.ts';

const en = {
  own: {
    title: 'Bring your games along?',
    question: (name: string | null, games: number): string =>
      `You have ${counted(games, 'game', 'games')} as ${name ?? 'a guest'}. Do you want to bring it all along, with your points, your streaks and today's daily challenge?`,
    yes: 'Yes, bring it all along',
    no: 'No, start afresh',
  },
  other: {
    title: 'Is that you?',
    question: (name: string, games: number): string =>
      `There is already a guest called ${name} here, with ${counted(games, 'game', 'games')}. If that is you, you will carry on with their games and points.`,
    yes: 'Yes, that is me',
    no: 'No, I am someone else',
  },
};

const es: typeof en = {
  own: {
    title: '¿Te llevas tus partidas?',
    question: (name, games) =>
      `Tienes ${counted(games, 'partida', 'partidas')} como ${name ?? 'invitado'}. ¿Quieres llevártelo todo, con tus puntos, tus rachas y el reto de hoy?`,
    yes: 'Sí, llevármelo todo',
    no: 'No, empezar de cero',
  },
  other: {
    title: '¿Eres tú?',
    question: (name, games) =>
      `Aquí ya juega alguien como ${name}, con ${counted(games, 'partida', 'partidas')}. Si eres tú, seguirás con sus partidas y sus puntos.`,
    yes: 'Sí, soy yo',
    no: 'No, soy otra persona',
  },
};

/** The questions about a guest's games: those of the one who is playing, and those of another. */
export const offerMessages: Localised<typeof en> = { es, en };
