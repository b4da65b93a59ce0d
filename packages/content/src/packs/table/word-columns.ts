// Works out from their cells the columns of a list of words that no header explains.
import { readWord } from '@worldcraft/core/games/hangman';
import { most, nearlyAll } from '../counting.ts';
import { readDifficulty } from '../text.ts';
import { columnOf, filled, isMargin, meanWords, repeats, widthOf } from './cells.ts';
import { LIST_MARK, namesSide, wordIn } from './list-marks.ts';
import { Roles } from './roles.ts';
import type { Cells, KnownRoles, Rows } from './types.ts';

/** Fewer words than this may well have a category each. */
const ENOUGH_TO_REPEAT = 5;

function areWords(cells: Cells): boolean {
  return !repeats(cells) && meanWords(cells) < 1.5 && most(cells, (cell) => readWord(wordIn(cell)));
}

function arePhrases(cells: Cells): boolean {
  return meanWords(cells) >= 2;
}

function areClues(cells: Cells, words: Cells): boolean {
  const isWordy = cells.length > 1 && (arePhrases(cells) || arePhrases(words));
  return !repeats(cells) && (cells.length >= ENOUGH_TO_REPEAT || isWordy);
}

function areCategoriesOf(cells: Cells, words: Cells): boolean {
  return words.length > 3 && new Set(cells).size * 2 <= new Set(words).size;
}

/** Completes the roles that a header gave, if any. */
export function guessWordColumns(rows: Rows, known: KnownRoles, headings: Cells): KnownRoles {
  const roles = new Roles(known, widthOf(rows));
  if (roles.has('word')) return roles.list;
  const cells = (column: number | undefined): string[] => columnOf(rows, column);
  const open = roles.of(undefined).filter((column) => {
    const texts = cells(column);
    return texts.length > 0 && !isMargin(texts) && !nearlyAll(texts, readDifficulty);
  });
  const [first, second, third] = open;
  const isCard = headings.some(namesSide);
  const isOneLine = rows.length === 1 && open.length > 2;
  const isGrid =
    open.map(cells).every(areWords) && (open.length > 2 || filled(headings).length > 1);
  const areNumbered = open.every((column) => most(cells(column), (cell) => LIST_MARK.test(cell)));
  if (!isCard && (isOneLine || isGrid || areNumbered)) {
    roles.give(open, 'word');
    return roles.list;
  }

  if (areCategoriesOf(cells(first), cells(second))) {
    roles.give(first, 'category');
    roles.give(second, 'word');
  } else {
    roles.give(first, 'word');
    roles.give(second, isCard || areClues(cells(second), cells(first)) ? 'clue' : 'category');
  }
  if (!roles.has('category') && repeats(cells(third))) roles.give(third, 'category');
  else if (!roles.has('clue') && arePhrases(cells(third))) roles.give(third, 'clue');
  return roles.list;
}
