import { fold, type Localised, localise, type Options, readOptions } from '@worldcraft/core';
import type { SolverContext, SolverRules } from '@worldcraft/core/coach';
import { coachMessages } from '../../messages/coach-messages.ts';
import { readCommand } from '../../ui/slash.ts';

/** The game so far, as it was told to the solver. */
export interface SolverState {
  readonly options: Options;
  readonly rows: readonly string[];
  /** Why the last line changed nothing. */
  readonly complaint?: Localised;
  /** Whether to list the rows and options in the place of the board. */
  readonly listing?: boolean;
}

export interface LineContext extends SolverContext {
  readonly rules: SolverRules;
  readonly advised: string | null | undefined;
}

const SWITCHES = new Map([
  ['yes', true],
  ['si', true],
  ['no', false],
]);

/** `wordLang` is `word-lang`, as in its flag. */
export function optionName(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function setOption(state: SolverState, typed: string, { rules }: LineContext): SolverState {
  const [name, value = ''] = fold(typed).split(/[ =]+/);
  const names = Object.keys(rules.options.fields);
  const known = names.find((each) => optionName(each) === name) ?? '';
  const options = readOptions(rules.options, {
    ...state.options,
    [known]: SWITCHES.get(value) ?? value,
  });
  if (options.ok) return { ...state, options: options.value };
  const { problem } = options;
  const complaint = localise((language) => {
    const text = coachMessages[language].coach;
    if (problem.code === 'option-conflict') return problem.params.reason[language];
    if (problem.code === 'option-unknown') return text.whichOption(names.map(optionName));
    if (problem.code === 'option-range')
      return text.between(problem.params.min, problem.params.max);
    const isSwitch = rules.options.fields[known]?.kind === 'switch';
    return text.oneOf(isSwitch ? text.switches : problem.params.choices);
  });
  return { ...state, complaint };
}

/** Puts a typed row at an index. A reply alone answers the move that was there, or the advised one. */
function putRow(
  state: SolverState,
  index: number,
  reply: string,
  context: LineContext,
): SolverState {
  const { rows, options } = state;
  const { rules, language } = context;
  const advised = index < rows.length ? /^(.+)=/.exec(rows[index] ?? '')?.[1] : context.advised;
  const row = rules.readRow({ reply, advised }, rows.slice(0, index), context);
  return row.ok
    ? { rows: rows.toSpliced(index, 1, row.value), options: rules.fixOptions(options, language) }
    : { ...state, complaint: row.problem.params.reason };
}

/** The state after a line: a row, or a command that changes the rows or the options. */
export function applyLine(
  { options, rows }: SolverState,
  line: string,
  context: LineContext,
): SolverState {
  const state = { options, rows };
  const complain = (key: 'noRow' | 'solverCommands'): SolverState => ({
    ...state,
    complaint: localise((language) => coachMessages[language].coach[key]),
  });
  if (line.trim() === '') return state;
  if (readCommand(line) === undefined) return putRow(state, rows.length, line, context);
  if (readCommand(line) === 'undo')
    return rows.length > 0 ? { options, rows: rows.slice(0, -1) } : complain('noRow');

  const [, command = '', rest = ''] = /^\/(\S*)\s*(.*)$/.exec(line.trim()) ?? [];
  const [, number, replacement = ''] = /^(\d+)\s*(.*)$/.exec(rest) ?? [];
  const index = Number(number) - 1;
  switch (fold(command)) {
    case 'rows':
    case 'filas':
      return { ...state, listing: true };
    case 'drop':
    case 'quitar':
      return index in rows ? { options, rows: rows.toSpliced(index, 1) } : complain('noRow');
    case 'edit':
    case 'corregir':
    case 'editar':
      return index in rows ? putRow(state, index, replacement, context) : complain('noRow');
    case 'set':
    case 'opcion':
      return setOption(state, rest, context);
    default:
      return complain('solverCommands');
  }
}
