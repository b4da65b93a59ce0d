// The pages that a command opens beside the quiz.
import { type Area, type Line, span, wrap } from '@worldcraft/ascii-render';
import { marksMessages } from '@worldcraft/core/quiz';
import type { Page } from '../../dialog.ts';
import { quizMessages } from '../../messages/quiz-messages.ts';
import { columns } from '../columns.ts';
import { definitions, spaced } from '../prose.ts';
import { titleOf } from './client.ts';
import { listCommands } from './commands.ts';
import { guessesIn, invitation } from './lobby-page.ts';
import { marksPage } from './marks-page.ts';
import type { QuizStay } from './stay.ts';

export type SidePage = 'help' | 'players' | 'link' | 'marks';

function players({ app, snapshot: { roster, info } }: QuizStay, { width }: Area): Line[] {
  const text = quizMessages[app.language].players;
  if (roster.length === 0) return wrap(text.none, width);
  const rows = roster.map(({ seat, name, removed, present, done }) => {
    const state = removed ? text.removed : present ? text.present : text.away;
    const progress = done === undefined ? '' : `${done}/${info?.length ?? 0}`;
    return [name, `#${seat}`, state, progress].map((cell) => [span(cell)]);
  });
  const { name, number, answers } = marksMessages[app.language];
  return columns([name, number, text.state, info?.way === 'homework' ? answers : ''], rows, width);
}

export function sidePage(stay: QuizStay, which: SidePage): Page {
  const { app, host, snapshot } = stay;
  const text = quizMessages[app.language];
  const isAnswering = !host || snapshot.info?.way === 'friends' || snapshot.info?.way === 'teams';
  const pages: Record<SidePage, Page> = {
    help: {
      title: app.text.table.helpTitle,
      body: ({ width }) =>
        spaced([
          isAnswering ? wrap(text.notation, width) : [],
          definitions(listCommands(stay), width),
          guessesIn(stay)?.lines(width) ?? [],
        ]),
    },
    players: { title: text.players.title, body: (area) => players(stay, area) },
    link: { title: titleOf(app, snapshot.info), body: (area) => invitation(stay, snapshot, area) },
    marks: {
      title: marksMessages[app.language].marks,
      body: ({ width }) => (host ? marksPage(app, host.quiz, width) : []),
    },
  };
  return pages[which];
}
