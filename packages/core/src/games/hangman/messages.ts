import { counted, explainer, type Localised } from '../../kit/messages.ts';
import type { GameTexts } from '../../kit/module.ts';
import { lastPlayed, livesOf, missesIn, practiceScoreOf } from './round.ts';
import type { HangmanTypes } from './types.ts';

function revealInEnglish(word: string | null): string {
  return word === null ? '' : `The word was ${word.toUpperCase()}.`;
}

const en: GameTexts<HangmanTypes> = {
  rules: [
    'Guess the hidden word one letter at a time. A right letter shows wherever it stands; a wrong one adds a body part to the gallows, and the sixth loses.',
    'You can try the whole word, but a wrong one costs a life. A slip or a letter already tried costs nothing.',
    'Capitals and accents do not matter. In a Spanish word, the N with a tilde is a letter of its own.',
    'You can also set the word, for the computer or for another person.',
    'You can choose how many lives there are, or no limit, and have balloons in place of the gallows.',
  ],
  notation:
    'Type a letter, or the whole word. Whoever sets the word may add a clue: "otter: it swims".',
  prompt: ({ pattern }) =>
    pattern === '' ? 'Type the secret word.' : 'Choose a letter, or type the whole word.',
  gestures: ({ pattern }) => (pattern === '' ? {} : { arrow: 'move', confirm: 'try' }),
  explain: explainer<HangmanTypes['problem']>({
    'not-a-letter': () => 'That is not a letter. Type one from A to Z, or the whole word.',
    'not-in-alphabet': ({ letter }) =>
      `The word is English, so it has no ${letter.toUpperCase()}. Type a letter from A to Z.`,
    'one-letter-at-a-time': () => 'Type one letter at a time, or the whole word.',
    'letter-tried': ({ letter }) =>
      `You have already tried ${letter.toUpperCase()}. Choose another letter.`,
    'clue-too-long': ({ max }) => `The clue can have at most ${max} characters.`,
    'word-tried': () => 'You have already tried that word. Choose a letter or another word.',
    'not-a-word': ({ min, max }) =>
      `The word needs ${min} to ${max} letters. It may have spaces, hyphens or apostrophes, but no digits or symbols.`,
  }),
  narrate(view) {
    const { guesses, lives, practice, word } = lastPlayed(view);
    const loses = practice && lives === 0 ? ` ${revealInEnglish(word)}` : '';
    const last = guesses.at(-1);
    if (!last) return 'the word is set.';
    const guess = last.text.toUpperCase();
    const what = last.text.length > 1 ? 'the word' : 'in the word';
    if (last.right) return `${guess} is ${what}!`;
    const left = livesOf(view) ? ` ${counted(lives, 'life', 'lives')} left.` : '';
    return `${guess} is not ${what}.${left}${loses}`;
  },
  epilogue(view) {
    const score = practiceScoreOf(view);
    if (!score) return revealInEnglish(view.word);
    if (!view.practice) return `${revealInEnglish(view.word)} Misses: ${missesIn(view)}.`.trim();
    return score.answered > 0
      ? `You found ${score.right} of ${counted(score.answered, 'word', 'words')}.`
      : '';
  },
  languageOf: ({ language }) => language,
  misses: ({ practice }) => practice?.missed.map((word) => word.toUpperCase()) ?? [],
};

function livesLeftInSpanish(lives: number): string {
  if (lives === 0) return 'No quedan vidas.';
  return lives === 1 ? 'Queda 1 vida.' : `Quedan ${lives} vidas.`;
}

function revealInSpanish(word: string | null): string {
  return word === null ? '' : `La palabra era ${word.toUpperCase()}.`;
}

const es: typeof en = {
  rules: [
    'Adivina la palabra oculta letra a letra. Una letra acertada aparece en todos sus lugares; una fallada añade una parte del cuerpo a la horca, y con la sexta pierdes.',
    'Puedes probar la palabra entera, pero si fallas pierdes una vida. Un despiste o una letra repetida no cuestan nada.',
    'Las mayúsculas y las tildes dan igual. En español, la Ñ es una letra aparte.',
    'También puedes poner tú la palabra, para la máquina o para otra persona.',
    'Puedes elegir cuántas vidas hay, o jugar sin límite, y cambiar la horca por unos globos.',
  ],
  notation:
    'Escribe una letra, o la palabra entera. Quien la pone puede añadir una pista: "nutria: vive en el río".',
  prompt: ({ pattern }) =>
    pattern === '' ? 'Escribe la palabra secreta.' : 'Elige una letra o escribe la palabra entera.',
  gestures: ({ pattern }) => (pattern === '' ? {} : { arrow: 'mover', confirm: 'probar' }),
  explain: explainer<HangmanTypes['problem']>({
    'not-a-letter': () => 'Eso no es una letra. Escribe una de la A a la Z, o la palabra entera.',
    'not-in-alphabet': ({ letter }) =>
      `La palabra es inglesa y no lleva ${letter.toUpperCase()}. Escribe una letra de la A a la Z.`,
    'one-letter-at-a-time': () => 'Escribe una sola letra, o la palabra entera.',
    'letter-tried': ({ letter }) => `Ya probaste la ${letter.toUpperCase()}. Elige otra letra.`,
    'word-tried': () => 'Ya probaste esa palabra. Elige una letra u otra palabra.',
    'clue-too-long': ({ max }) => `La pista puede tener como mucho ${max} caracteres.`,
    'not-a-word': ({ min, max }) =>
      `La palabra debe tener de ${min} a ${max} letras. Puede llevar espacios, guiones o apóstrofos, pero no números ni símbolos.`,
  }),
  narrate(view) {
    const { guesses, lives, practice, word } = lastPlayed(view);
    const loses = practice && lives === 0 ? ` ${revealInSpanish(word)}` : '';
    const last = guesses.at(-1);
    if (!last) return 'la palabra está lista.';
    const left = livesOf(view) ? ` ${livesLeftInSpanish(lives)}` : '';
    const guess = last.text.toUpperCase();
    if (last.text.length > 1) {
      return last.right ? `¡${guess} es la palabra!` : `${guess} no es la palabra.${left}${loses}`;
    }
    return last.right ? `¡la ${guess} sí está!` : `la ${guess} no está.${left}${loses}`;
  },
  epilogue(view) {
    const score = practiceScoreOf(view);
    if (!score) return revealInSpanish(view.word);
    if (!view.practice) return `${revealInSpanish(view.word)} Fallos: ${missesIn(view)}.`.trim();
    return score.answered > 0 ? `Palabras acertadas: ${score.right} de ${score.answered}.` : '';
  },
  languageOf: ({ language }) => language,
  misses: ({ practice }) => practice?.missed.map((word) => word.toUpperCase()) ?? [],
};

export const hangmanMessages: Localised<typeof en> = { es, en };
