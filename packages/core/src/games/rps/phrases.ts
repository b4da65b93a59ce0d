import type { Language, Localised } from '../../kit/messages.ts';
import { capitalise, findByName } from '../../kit/text.ts';
import { beats, THROWS, VERBS } from './throws.ts';
import type { Throw } from './types.ts';

const NAMES: Readonly<Record<Throw, Localised>> = {
  rock: { es: 'piedra', en: 'rock' },
  paper: { es: 'papel', en: 'paper' },
  scissors: { es: 'tijera', en: 'scissors' },
  lizard: { es: 'lagarto', en: 'lizard' },
  spock: { es: 'Spock', en: 'Spock' },
};

const SPANISH_FORMS: Readonly<Record<Throw, readonly [subject: string, object: string]>> = {
  rock: ['La piedra', 'la piedra'],
  paper: ['El papel', 'el papel'],
  scissors: ['La tijera', 'la tijera'],
  lizard: ['El lagarto', 'al lagarto'],
  spock: ['Spock', 'a Spock'],
};

/** What a throw is called in a language. */
export function throwName(thrown: Throw, language: Language): string {
  return NAMES[thrown][language];
}

/** A throw by its name in either language, or by its place in the list. */
export function readThrow(text: string, choices: readonly Throw[]): Throw | undefined {
  return findByName(choices, text, (thrown) => {
    const { es, en } = NAMES[thrown];
    return [en, es, `${es}s`, String(choices.indexOf(thrown) + 1)];
  });
}

/** What happens when two throws meet: "Paper covers rock." */
export function tellRound([a, b]: readonly [Throw, Throw], language: Language): string {
  const [winner, loser] = beats(a, b) ? [a, b] : [b, a];
  const verb = VERBS[winner][loser];
  if (!verb) return { es: 'Empate.', en: 'A tie.' }[language];
  return language === 'es'
    ? `${SPANISH_FORMS[winner][0]} ${verb.es} ${SPANISH_FORMS[loser][1]}.`
    : `${capitalise(NAMES[winner].en)} ${verb.en} ${NAMES[loser].en}.`;
}

/** The sentences of the bigger variant that the classic one has, or those that it lacks. */
export function tellAll(classic: boolean, language: Language): string {
  const all = THROWS['lizard-spock'];
  return all
    .flatMap((winner) =>
      all.filter((loser) => beats(winner, loser)).map((loser) => [winner, loser] as const),
    )
    .filter((pair) => pair.every((thrown) => THROWS.classic.includes(thrown)) === classic)
    .map((pair) => tellRound(pair, language))
    .join(' ');
}
