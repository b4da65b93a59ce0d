import { type Checked, checked, type Problem, problem } from '../kit/result.ts';
import { characters } from '../kit/text.ts';
import { hasInvisible, tidyField } from './typed.ts';

export const SHORTEST_ALIAS = 5;
export const LONGEST_NAME = 24;

export type AliasProblem =
  Problem<'alias-length'> | Problem<'alias-space'> | Problem<'alias-control'>;
export type GuestNameProblem =
  Problem<'name-length'> | Problem<'name-control'> | Problem<'name-taken'>;

/** Checks a registered player's alias: 5 to 24 characters, none of them a space or invisible. */
export function checkAlias(text: string): Checked<string, AliasProblem> {
  const alias = tidyField(text);
  const { length } = characters(alias);
  const problems: AliasProblem[] = [];
  if (length < SHORTEST_ALIAS || length > LONGEST_NAME) problems.push(problem('alias-length', {}));
  if (/\p{Zs}/u.test(alias)) problems.push(problem('alias-space', {}));
  if (hasInvisible(alias.replace(/\p{Zs}/gu, ''))) problems.push(problem('alias-control', {}));
  return checked(alias, problems);
}

/** Takes out each emoji, with the invisible marks that colour it or join it to the next. */
function withoutEmoji(text: string): string {
  return text.replace(/(\p{ExtPict}[\p{EMod}\uFE0F]?\u200D)*\p{ExtPict}\uFE0F?/gu, '');
}

/** A guest's name is looser than an alias: "Ana", "Juan Pablo" and "Leo ❤️" will do. */
export function checkGuestName(text: string): Checked<string, GuestNameProblem> {
  const name = tidyField(text).replace(/ +/g, ' ');
  const problems: GuestNameProblem[] = [];
  if (name === '' || characters(name).length > LONGEST_NAME)
    problems.push(problem('name-length', {}));
  // The first test spares most names the milliseconds that the pattern of emoji takes to compile.
  if (hasInvisible(name) && hasInvisible(withoutEmoji(name)))
    problems.push(problem('name-control', {}));
  return checked(name, problems);
}
