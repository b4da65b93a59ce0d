import { explainer, type Language, listed, type Localised } from '../../kit/messages.ts';
import type { GameTexts } from '../../kit/module.ts';
import { ownFirst, rivalOf } from '../../kit/seats.ts';
import { tellAll, tellRound, throwName } from './phrases.ts';
import type { RpsTypes, Throw } from './types.ts';

function anyOf(choices: readonly Throw[], language: Language): string {
  return listed(
    choices.map((thrown) => throwName(thrown, language)),
    language === 'es' ? 'o' : 'or',
  );
}

const en: GameTexts<RpsTypes> = {
  rules: [
    'Both players choose at once. The first to win three rounds wins, unless you set another number. A tie counts for nobody.',
    tellAll(true, 'en'),
    `The lizard-Spock variant adds two throws. ${tellAll(false, 'en')}`,
  ],
  notation: 'Type the name of a throw, or its number.',
  prompt: ({ choices }) => `Choose ${anyOf(choices, 'en')}.`,
  gestures: () => ({ arrow: 'choose', confirm: 'throw' }),
  explain: explainer<RpsTypes['problem']>({
    'not-a-throw': ({ choices }) =>
      `That is not a throw in this game. Type ${anyOf(choices, 'en')}.`,
  }),
  narrate({ rounds, ready, seat, score }) {
    const throws = rounds.at(-1)?.throws;
    if (!throws || ready[seat]) return 'ready.';
    const clash = `${throwName(throws[seat], 'en')} against ${throwName(throws[rivalOf(seat)], 'en')}`;
    return `${clash}. ${tellRound(throws, 'en')} Score: ${score.join('-')}.`;
  },
  epilogue: ({ score }, reader) => `Final score: ${ownFirst(score, reader).join('-')}.`,
};

const es: typeof en = {
  rules: [
    'Los dos eligen a la vez. Gana quien se lleve tres rondas, salvo que pongas otro número. Un empate no cuenta para nadie.',
    tellAll(true, 'es'),
    `La variante lagarto-Spock añade dos jugadas. ${tellAll(false, 'es')}`,
  ],
  notation: 'Escribe el nombre de una jugada, o su número.',
  prompt: ({ choices }) => `Elige ${anyOf(choices, 'es')}.`,
  gestures: () => ({ arrow: 'elegir', confirm: 'sacar' }),
  explain: explainer<RpsTypes['problem']>({
    'not-a-throw': ({ choices }) =>
      `Esa jugada no vale en esta partida. Escribe ${anyOf(choices, 'es')}.`,
  }),
  narrate({ rounds, ready, seat, score }) {
    const throws = rounds.at(-1)?.throws;
    if (!throws || ready[seat]) return 'jugada lista.';
    const clash = `${throwName(throws[seat], 'es')} contra ${throwName(throws[rivalOf(seat)], 'es')}`;
    return `${clash}. ${tellRound(throws, 'es')} Marcador: ${score.join('-')}.`;
  },
  epilogue: ({ score }, reader) => `Marcador final: ${ownFirst(score, reader).join('-')}.`,
};

export const rpsMessages: Localised<typeof en> = { es, en };
