// People's own questions often point at an option by its place. Leaving one unshuffled costs little,
// and shuffling it makes it false, so these patterns lean towards finding a reference.
import type { PackQuestion } from '../kit/question.ts';
import { fold, withoutAccents } from '../kit/text.ts';

const OPTION =
  '(?:options?|answers?|choices?|alternatives?|letters?|opcion(?:es)?|respuestas?|alternativas?|incisos?|apartados?|letras?)';
const ORDINAL =
  '(?:first|second|third|fourth|fifth|last|primer[ao]?|segund[ao]|tercer[ao]?|cuart[ao]|quint[ao]|ultim[ao]|[1-6](?:st|nd|rd|th|\\.?[ªºao]))';
const IS_JUDGED =
  '(?:one )?(?:is|was|es|era) (?:not |the |la )?(?:right|wrong|true|false|(?:in)?correct[ao]?|buena|mala|ciert[ao]|fals[ao]|verdader[ao]|valid[ao]?)\\b';

/** In any text, folded: "option b", "the second answer", "a and c", "(b)", "las dos primeras". */
const IN_ANY_TEXT = new RegExp(
  [
    `\\b${OPTION} (?:n[o.º°]* ?|number |numero )?["(]?(?:[b-f1-6]\\b|a(?:[.,;:)"]|$| (?:y|o|and|or|is|es)\\b))`,
    `\\b${ORDINAL}s? (?:\\w+ )?${OPTION}\\b`,
    '\\b(?:first|last) (?:two|three)(?:[.,]|$| are)|\\b(?:dos|tres) (?:primer|ultim)[ao]s(?:[.,]|$| son)',
    '\\b[a-f]\\)?(?:, ?| ?[&+] ?| (?:and|y|or|o|nor|ni) )(?:la )?[b-f]\\b',
    '(?:^|[ (])[a-f]\\)',
    `(?:\\b${ORDINAL}|(?:^|\\bla |[.,;:] )[a-f1-6]) ${IS_JUDGED}`,
  ].join('|'),
);

/** In an option, folded: "The first and the third", "1 y 2 son correctas", "Solo la b". */
const IN_OPTION = new RegExp(
  [
    `^(?:only |solo )?(?:the|la|el) ${ORDINAL}(?: one)?(?:,| and| y| or| o) (?:(?:the|la|el) )?${ORDINAL}`,
    '\\b[1-6] (?:and|y) (?:la )?[1-6] (?:are|son)\\b|^(?:both|ambas|las|la) [1-6] (?:and|y) ',
    '\\b(?:only|solo|solamente|except|excepto|salvo|menos) (?:la )?[a-f]\\.?$',
    '^(?:la|lo|the) (?:anterior|siguiente|previous|next|above)\\b',
    // "Everything above", "Nada de lo anterior", and their initials.
    '^(?:everything|nothing|todo|nada|tod[ao]s l[ao]s de)\\b.*\\b(?:above|anterior|arriba|dicho)\\b|^[nt]\\. ?a\\.$',
  ].join('|'),
);

/** An option that speaks of those above or below it, folded. */
const POINTS_UP_OR_DOWN =
  /\b(?:of the|las|los) (?:\w+ )?(?:above|below|previous|following|anteriores|siguientes)\b/;

/** In an explanation, where case tells a letter from a word: "La correcta es D", "B is right". */
const IN_EXPLANATION =
  /(?<![\p{L}\d°º'’.-])(?:[B-F](?![\p{L}\d'’+#-])|A(?:[.,;:)]|$| (?:is|was|es|y|and|porque|because)\b))|\b(?:es la|is) [b-f]\b|\bes la a\b/u;

/** An explanation that ends by naming a place, folded: "Es la primera", "The last one", "R: a". */
const ENDS_AT_A_PLACE = new RegExp(
  `(?:\\b(?:la|the) ${ORDINAL}(?: one)?|: ?[a-f])(?:[.,;]|$| porque| because)`,
);

/** People look for these in their usual places. */
const TRUE_OR_FALSE = /^(?:true,false|(?:verdadero|cierto),falso|yes,no|si,no)$/;

/** Whether shuffling a question's options could make one of them or its explanation false, or mislead. */
export function needsFixedOrder({ question, answers, explanation }: PackQuestion): boolean {
  const options = answers.map(fold);
  const explained = withoutAccents(explanation ?? '');
  return (
    TRUE_OR_FALSE.test(options.join()) ||
    [fold(question), fold(explained), ...options].some((text) => IN_ANY_TEXT.test(text)) ||
    options.some((option) => IN_OPTION.test(option)) ||
    // "Both of the above" as the third of four options does not take in the fourth.
    options.slice(0, -1).some((option) => POINTS_UP_OR_DOWN.test(option)) ||
    IN_EXPLANATION.test(explained) ||
    ENDS_AT_A_PLACE.test(fold(explained))
  );
}
