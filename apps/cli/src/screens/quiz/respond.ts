import { LONGEST_MOVE } from '@worldcraft/core';
import type { HostSession } from '@worldcraft/core/quiz';
import type { Complaint } from '../../failures.ts';
import { quizMessages } from '../../messages/quiz-messages.ts';
import { isMistypedCommand } from '../../ui/mistyped-command.ts';
import { complaintOf } from './client.ts';
import { listCommands, readQuizCommand } from './commands.ts';
import { control, memberNamed } from './controls.ts';
import { nextTeam, ownQuestion } from './moments.ts';
import type { SidePage } from './side-pages.ts';
import type { QuizStay } from './stay.ts';

/** An answer that the quiz has taken. */
export interface Move {
  readonly seat: number | null;
  readonly move: string;
}

/** What came of a line typed during a quiz. */
export type Response = 'done' | 'menu' | 'quit' | SidePage | Move | Complaint;

async function obey(
  stay: QuizStay,
  { name, rest }: NonNullable<ReturnType<typeof readQuizCommand>>,
  decision: number | null,
): Promise<Response> {
  switch (name) {
    case 'lang':
      await stay.app.switchLanguage();
      return 'done';
    case 'marks':
      await stay.host?.report();
      return name;
    case 'help':
    case 'players':
    case 'link':
    case 'menu':
    case 'quit':
      return name;
    default:
      return (stay.host && (await control(stay, stay.host, { name, rest }, decision))) ?? 'done';
  }
}

async function answer(stay: QuizStay, line: string, decision: number | null): Promise<Response> {
  const answered = stay.session.answer(line, decision);
  const { seat, sending } = stay.snapshot;
  const refused = await answered;
  if (refused) return complaintOf(stay.app, refused);
  await stay.until((now) => now.decision !== decision || Boolean(now.view?.given));
  return { seat, move: sending ?? line };
}

/** "Lions: B" is that team's answer. Any other line is that of the first team without one. */
async function enter(
  stay: QuizStay,
  host: HostSession,
  line: string,
  decision: number | null,
): Promise<Response> {
  const [, name = '', rest = ''] =
    /^(.+?):\s+(.*)$/s.exec(line) ?? /^(.+?):(\D.*)$/s.exec(line) ?? [];
  const named = memberNamed(stay.snapshot, name);
  const { seat } = named ?? nextTeam(stay.snapshot) ?? {};
  const { allEntered } = quizMessages[stay.app.language].status;
  if (seat === undefined) return { code: 'which-team', params: {}, message: allEntered };
  const refused = await host.enter(seat, named ? rest : line, decision);
  if (refused) return complaintOf(stay.app, refused);
  return { seat, move: stay.snapshot.view?.teams?.find((team) => team.seat === seat)?.given ?? '' };
}

/** Obeys a line that was typed for a `decision`. Every way of playing goes through here. */
export async function respond(
  stay: QuizStay,
  line: string,
  decision: number | null,
): Promise<Response> {
  const { app, host, snapshot } = stay;
  const { view } = snapshot;
  const typed = line.trim();
  if (line.length > LONGEST_MOVE)
    return complaintOf(app, { code: 'answer-too-long', params: { most: LONGEST_MOVE } });
  const forTeams = view?.phase === 'question' && view.teams !== undefined;
  const question = forTeams ? view.question : ownQuestion(snapshot);
  const hasSlash = typed.startsWith('/');
  const command = readQuizCommand(stay, typed || (ownQuestion(snapshot) ? '' : 'next'));
  // A host needs no slash, except for what could be an answer.
  const isNext =
    typed === '' || (/^(?:next|siguiente)$/i.test(typed) && question?.type !== 'typed');
  if (command && (hasSlash || (host && (!question || isNext))))
    return obey(stay, command, decision);

  // An answer may begin with a slash too, as `/etc` does.
  const isAnswer = !hasSlash || (question?.type === 'typed' && !isMistypedCommand(typed));
  if (isAnswer && host && forTeams) return enter(stay, host, typed, decision);
  if (isAnswer && question) return answer(stay, typed, decision);
  if (hasSlash || host) {
    const known = listCommands(stay).map(([usage]) => usage.replace(/ .*/, ''));
    const message = app.text.table.unknownCommand(known.join(', '));
    return { code: 'unknown-command', params: {}, message };
  }
  if (view?.paused === 'host') return complaintOf(app, { code: 'paused', params: {} });
  return { code: 'late', params: {}, message: quizMessages[app.language].refusals.noQuestion };
}
