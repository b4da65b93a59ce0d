import { fold } from '@worldcraft/core';
import { quizMessages } from '../../messages/quiz-messages.ts';
import { COMMANDS } from '../../ui/slash.ts';
import type { QuizStay } from './stay.ts';

const FOR_ALL = {
  help: COMMANDS.help,
  lang: COMMANDS.lang,
  menu: COMMANDS.menu,
  quit: COMMANDS.quit,
};

const FOR_HOST = {
  next: ['next', 'siguiente', 'n', 'start', 'empezar', 'close'],
  pause: ['pause', 'pausa'],
  resume: ['resume', 'seguir'],
  time: ['time', 'tiempo', 'add-time'],
  skip: ['skip', 'saltar'],
  accept: ['accept', 'aceptar'],
  reject: ['reject', 'rechazar'],
  players: ['players', 'nombres'],
  rename: ['rename', 'renombrar'],
  remove: ['remove', 'sacar'],
  readmit: ['readmit', 'readmitir'],
  release: ['release', 'liberar'],
  lock: ['lock', 'cerrar'],
  unlock: ['unlock', 'abrir'],
  link: ['link', 'enlace'],
  marks: ['marks', 'notas', 'report', 'informe'],
  end: ['end', 'terminar'],
};

export type HostCommand = keyof typeof FOR_HOST;
export type QuizCommand = HostCommand | keyof typeof FOR_ALL;

const NAMES: Readonly<Record<QuizCommand, readonly string[]>> = { ...FOR_HOST, ...FOR_ALL };
/** Homework has no question on show, and teams have no devices. */
const NOT_IN_HOMEWORK: readonly string[] = ['next', 'pause', 'resume', 'time', 'skip'];
const NOT_FOR_TEAMS: readonly string[] = ['release', 'lock', 'unlock', 'link'];

/** The commands that this seat has. */
function commandsOf({ host, snapshot: { info } }: QuizStay): QuizCommand[] {
  const lacking =
    info?.way === 'homework' ? NOT_IN_HOMEWORK : info?.way === 'teams' ? NOT_FOR_TEAMS : [];
  return (Object.keys(host ? NAMES : FOR_ALL) as QuizCommand[]).filter(
    (name) => !lacking.includes(name),
  );
}

/** Each as it is typed, and with what it does. */
export function listCommands(stay: QuizStay): (readonly [string, string])[] {
  return commandsOf(stay).map((name) => quizMessages[stay.app.language].commands[name]);
}

/** The command that a line begins with, after any slash, and the rest of the line. */
export function readQuizCommand(
  stay: QuizStay,
  line: string,
): { readonly name: QuizCommand; readonly rest: string } | undefined {
  const [, word = '', rest = ''] = /^\/?\s*(\S+)\s*(.*)$/s.exec(line.trim()) ?? [];
  const name = commandsOf(stay).find((each) => NAMES[each].includes(fold(word)));
  return name && { name, rest };
}
