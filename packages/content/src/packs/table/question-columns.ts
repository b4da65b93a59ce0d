// Works out from their cells the columns of questions that no header names.
import { highest, many, most, nearlyAll, share } from '../counting.ts';
import { readTruth } from '../drafts.ts';
import { withoutMark } from '../labels.ts';
import { asks, readDifficulty } from '../text.ts';
import { columnOf, isMargin, meanWords, repeats, widthOf } from './cells.ts';
import { doubtHeadings } from './doubted-headings.ts';
import {
  findKeyedColumns,
  findListColumn,
  keyWayIn,
  MOST_OPTION_COLUMNS,
  runFrom,
} from './key-column.ts';
import { Roles } from './roles.ts';
import { typeNamed } from './type-names.ts';
import type { Cells, KnownRoles, Rows } from './types.ts';

/** How many more words a question has than its category, and an explanation than its answer. */
const QUESTION_LEAD = 2;
const EXPLANATION_LEAD = 4;

const VERDICT = /^(?:in)?correct[ao]?$/i;

export interface QuestionColumns {
  readonly roles: KnownRoles;
  /** Whether a row has a key that names one of its options, if the columns were told by that. */
  readonly fits?: ((cells: Cells) => boolean) | undefined;
}

class QuestionColumnGuesser {
  readonly #rows: Rows;
  readonly #roles: Roles;
  readonly #isHeaded: boolean;

  constructor(rows: Rows, known: KnownRoles) {
    this.#rows = rows;
    this.#roles = new Roles(known, widthOf(rows));
    this.#isHeaded = known.some(Boolean);
  }

  guess(): QuestionColumns {
    const roles = this.#roles;
    if (!roles.has('question')) roles.give(this.#findQuestion(), 'question');
    if (!roles.has('question')) return { roles: roles.list };
    if (!roles.has('type')) roles.give(this.#findTyping(), 'type');
    const hasOptions = roles.has('option') || roles.has('options');
    const isSettled = roles.has('right') || (hasOptions && roles.has('key'));
    const fits = isSettled
      ? undefined
      : (this.#takeVerdicts() ?? this.#takeKey() ?? this.#takeMarked());
    if (!isSettled && !fits && !hasOptions) this.#takeAnswers();
    if (this.#isHeaded) doubtHeadings(this.#rows, roles);
    else this.#takeLabels();
    return { roles: roles.list, fits };
  }

  #cells(column: number | undefined): string[] {
    return columnOf(this.#rows, column);
  }

  /** The columns that have cells, and no role yet. */
  #open(): number[] {
    return this.#roles.of(undefined).filter((column) => this.#cells(column).length > 0);
  }

  #openAfterQuestion(): number[] {
    return this.#open().filter((column) => column > this.#roles.list.indexOf('question'));
  }

  #findQuestion(): number | undefined {
    const candidates = this.#open().filter((column) => !isMargin(this.#cells(column)));
    const asking = (column: number): boolean[] => this.#rows.map((row) => asks(row[column] ?? ''));
    const asked = highest(candidates, (column) => share(asking(column), Boolean));
    if (asked !== undefined && many(asking(asked), Boolean)) return asked;
    const words = (column: number | undefined): number => meanWords(this.#cells(column));
    if (this.#isHeaded) return highest(candidates, words);
    const leavesRoom =
      this.#open().length > 4 || candidates.slice(2).some((column) => this.#holdsTruths(column));
    const isCategory = (column: number, next: number | undefined): boolean =>
      leavesRoom &&
      words(next) >= words(column) + QUESTION_LEAD &&
      (repeats(this.#cells(column)) || words(column) < 2);
    return candidates.find((column, index) => !isCategory(column, candidates[index + 1]));
  }

  /** Blooket marks its typed questions in a column with no heading. */
  #findTyping(): number | undefined {
    return this.#open().find((column) => this.#cells(column).every((cell) => cell === 'typing'));
  }

  #holdsTruths(column: number | undefined): boolean {
    return nearlyAll(this.#cells(column), (cell) => readTruth(cell) !== undefined);
  }

  /** Blackboard has "correct" or "incorrect" after each option. */
  #takeVerdicts(): QuestionColumns['fits'] {
    const after = this.#openAfterQuestion();
    const verdicts = after.filter((at) => most(this.#cells(at), (cell) => VERDICT.test(cell)));
    const options = verdicts.map((column) => column - 1);
    const isOption = (column: number): boolean =>
      after.includes(column) && !verdicts.includes(column);
    if (verdicts.length < 2 || !options.every(isOption)) return undefined;
    this.#roles.give(options, 'option');
    this.#roles.give(verdicts, 'key');
    return (cells) => cells.some((cell) => VERDICT.test(cell));
  }

  /** A star or a tick on an option does for a key. */
  #takeMarked(): QuestionColumns['fits'] {
    const options = this.#openAfterQuestion().slice(0, MOST_OPTION_COLUMNS);
    const isMarked = (cells: Cells): boolean => options.some((at) => withoutMark(cells[at] ?? ''));
    if (options.length < 2 || !most(this.#rows, isMarked)) return undefined;
    this.#roles.give(options, 'option');
    return isMarked;
  }

  #takeKey(): QuestionColumns['fits'] {
    const open = this.#open();
    const keyed = findKeyedColumns(this.#rows, this.#roles, open);
    if (!keyed) return undefined;
    // Socrative has a column with no heading for each right letter.
    const more = runFrom(keyed.key, 1, this.#isHeaded ? open : []).filter((column) =>
      this.#cells(column).every((cell) => /^[A-F]$/.test(cell)),
    );
    this.#roles.give(keyed.options, 'option');
    this.#roles.give([keyed.key, ...more], 'key');
    return (cells) => keyWayIn(cells, keyed) !== undefined;
  }

  /** With no key that names other columns: a list of options, a lone answer, or options and no key. */
  #takeAnswers(): void {
    const roles = this.#roles;
    const after = this.#openAfterQuestion();
    const [first, ...rest] = after;
    const key = roles.of('key')[0] ?? rest[0];
    const list = key === undefined ? undefined : findListColumn(this.#rows, key, after);
    const isAside = (cells: Cells): boolean =>
      repeats(cells) ||
      cells.length * 2 < this.#rows.length ||
      meanWords(cells) > meanWords(this.#cells(first)) + EXPLANATION_LEAD;
    if (list !== undefined) {
      roles.give(list, 'options');
      roles.give(key, 'key');
    } else if (!roles.has('key')) {
      if (rest.every((column) => isAside(this.#cells(column)))) roles.give(first, 'key');
      else roles.give(after.slice(0, MOST_OPTION_COLUMNS), 'option');
    }
  }

  #takeLabels(): void {
    const question = this.#roles.list.indexOf('question');
    const find = (suits: (cells: Cells, column: number) => boolean): number | undefined =>
      this.#open().find((at) => !isMargin(this.#cells(at)) && suits(this.#cells(at), at));
    const type = find((cells) => nearlyAll(cells, typeNamed));
    this.#roles.give(type, 'type');
    const difficulty = find((cells) => nearlyAll(cells, readDifficulty));
    this.#roles.give(difficulty, 'difficulty');
    const category = find((cells, column) => column < question || repeats(cells));
    this.#roles.give(category, 'category');
  }
}

/** Completes the roles that a header gave, if any. */
export function guessQuestionColumns(rows: Rows, known: KnownRoles): QuestionColumns {
  return new QuestionColumnGuesser(rows, known).guess();
}
