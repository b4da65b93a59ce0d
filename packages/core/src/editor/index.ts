/**
 * Editing a pack, with no screen: its rows, the changes to them, undoing, and saving without loss.
 *
 * @module
 */
export { Converter, excessOf, type RowFault, type RowState } from './converter.ts';
export { changeKind, moved, rightAnswers, spliced, withMark, withText } from './edits.ts';
export { UndoHistory } from './history.ts';
export { fitsInStore, questionOf } from './items.ts';
export { type Journal, readJournal } from './journal.ts';
export { PackSaver } from './pack-saver.ts';
export {
  answerCounts,
  firstRow,
  hasKey,
  isBlank,
  isFilled,
  QUESTION_KINDS,
  type QuestionKind,
  type QuestionRow,
  type Row,
  rowAfter,
  type RowAnswer,
  type WordRow,
  type Work,
} from './rows.ts';
export { readWordList } from './word-list.ts';
