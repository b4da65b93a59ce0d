import type { Line } from '@worldcraft/ascii-render';
import { PressGuard } from '@worldcraft/core';
import type { QuizSnapshot } from '@worldcraft/core/quiz';
import { quoted } from '../../failures.ts';
import { quizMessages } from '../../messages/quiz-messages.ts';
import { prompt, promptAside } from '../../ui/plain/prompt.ts';
import { timeSpan } from '../dates.ts';
import { titleOf } from './client.ts';
import { readQuizCommand } from './commands.ts';
import type { Teller } from './line-quiz.ts';
import { sceneOf } from './moments.ts';
import { feedbackPage, pageOf } from './page.ts';
import { type SidePage, sidePage } from './side-pages.ts';
import { nextStep, statusOf, verdict } from './status.ts';
import type { QuizStay } from './stay.ts';

/** A quiz in words, line by line, for pipes and screen readers. */
export class PlainTeller implements Teller {
  readonly #stay: QuizStay;
  readonly #guard = new PressGuard(Date);
  #before: QuizSnapshot;
  /** All that the last page was made of, and the sentences that have followed it. */
  #page = '';
  #status = '';

  constructor(stay: QuizStay) {
    const { app, snapshot } = stay;
    this.#stay = stay;
    this.#before = snapshot;
    app.out.say(`${titleOf(app, snapshot.info)}. ${quizMessages[app.language].plainHelp}`);
  }

  follow(snapshot: QuizSnapshot): void {
    const { app } = this.#stay;
    const [before, { view, sending }] = [this.#before, snapshot];
    this.#before = snapshot;
    if (sceneOf(before) !== sceneOf(snapshot)) this.#guard.noteScreenChange();
    if (view?.last && before.view && view.last.number !== before.view.last?.number) {
      app.out.say(verdict(app, view.last));
      if (!view.review) app.out.lines(feedbackPage(app, view.last, { width: app.out.width }));
    }
    if (before.view) this.#tellRoster(before, snapshot);
    if (before.view?.paused && view && !view.paused)
      app.out.say(quizMessages[app.language].status.resumed);

    const page = JSON.stringify([app.language, sceneOf(snapshot), view?.reveal]);
    const isNew = page !== this.#page;
    if (isNew) this.#printPage(snapshot);
    const status = statusOf(app, snapshot);
    if (sending === null && (isNew || status !== this.#status)) {
      const said = [status, ...(isNew ? this.#advice(snapshot) : [])].join(' ').trim();
      if (said !== '') app.out.say(said);
      this.#status = status;
    }
    this.#page = page;
  }

  async takeTurn(isWanted: () => boolean): Promise<string | undefined> {
    const { reader, out } = this.#stay.app;
    for (;;) {
      const line = await prompt(reader, out, isWanted);
      if (!(process.stdin.isTTY && line?.trim() === '' && this.#guard.isActive)) return line;
    }
  }

  async wait(isWanted: () => boolean): Promise<string | undefined> {
    const { reader, out } = this.#stay.app;
    const isCommand = (line: string): boolean =>
      line.trim().startsWith('/') && readQuizCommand(this.#stay, line) !== undefined;
    const line = await promptAside(reader, out, isWanted, isCommand);
    return line?.trim() === '' ? undefined : line;
  }

  tell(response: Parameters<Teller['tell']>[0]): void {
    const { app, snapshot } = this.#stay;
    if (typeof response === 'string') this.#printSidePage(response);
    else if ('message' in response) app.out.say(response.message);
    // The next question has taken the place of the one that was answered.
    else if (snapshot.info?.way === 'homework' && !snapshot.view?.last)
      app.out.say(quizMessages[app.language].status.sent(quoted(response.move)));
  }

  finish(): void {
    if (this.#stay.host) this.#printSidePage('marks');
  }

  #print(title: string | undefined, lines: Line[]): void {
    const { out } = this.#stay.app;
    out.say('');
    if (title) out.say(title);
    out.lines(lines);
  }

  #printSidePage(which: SidePage): void {
    const page = sidePage(this.#stay, which);
    this.#print(page.title, page.body?.({ width: this.#stay.app.out.width }) ?? []);
  }

  #printPage(snapshot: QuizSnapshot): void {
    const { app } = this.#stay;
    const { view, info } = snapshot;
    const { progress } = quizMessages[app.language];
    const title = view?.question && info ? progress(view.number, info.length) : undefined;
    this.#print(title, pageOf(this.#stay, snapshot, { width: app.out.width }));
  }

  #advice(snapshot: QuizSnapshot): string[] {
    const { app } = this.#stay;
    const { time, view } = snapshot;
    const step = nextStep(app, snapshot);
    return [
      ...(time && view?.phase === 'question'
        ? [app.text.table.timeLeft(timeSpan(time.seconds))]
        : []),
      ...(step ? [`Enter: ${step}.`] : []),
    ];
  }

  #tellRoster(before: QuizSnapshot, snapshot: QuizSnapshot): void {
    const { out, language } = this.#stay.app;
    const text = quizMessages[language].players;
    const known = new Map(before.roster.map(({ seat, done }) => [seat, done]));
    for (const { seat, name, done } of snapshot.roster) {
      if (!known.has(seat)) out.say(text.joined(name));
      if (done === snapshot.info?.length && known.get(seat) !== done) out.say(text.finished(name));
    }
  }
}
