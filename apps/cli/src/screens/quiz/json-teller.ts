import type { QuizSnapshot, QuizView } from '@worldcraft/core/quiz';
import { quizMessages } from '../../messages/quiz-messages.ts';
import { reachOf } from '../online/link-page.ts';
import { listCommands } from './commands.ts';
import type { Teller } from './line-quiz.ts';
import { isHost, isOver, sceneOf, turnOf } from './moments.ts';
import { NO_REPORT } from './report-file.ts';
import type { QuizStay } from './stay.ts';

/** What a voice would read aloud is the answer itself. */
function viewOf({ view }: QuizSnapshot): QuizView | null {
  return view && { ...view, speak: undefined };
}

/** A quiz for a script: an object out for each event, and a line in after each `turn`. */
export class JsonTeller implements Teller {
  readonly #stay: QuizStay;
  #scene = '';
  #roster = '[]';
  #answered = 0;

  constructor(stay: QuizStay) {
    const { app, host, server, snapshot } = stay;
    this.#stay = stay;
    this.#writeRoom();
    const { keepRunning } = quizMessages[app.language].lobby;
    if (host && server?.isOwn && snapshot.info?.way === 'homework') app.warn(keepRunning);
    // For someone who is trying a script out, and would wonder why the link fails elsewhere.
    else if (host && server && process.stderr.isTTY)
      app.warn(reachOf(app, snapshot.url, server, '').join(' '));
  }

  follow(snapshot: QuizSnapshot): void {
    const { out } = this.#stay.app;
    const { seat, view, roster } = snapshot;
    const isNew = sceneOf(snapshot) !== this.#scene;
    this.#scene = sceneOf(snapshot);
    if (!view || isOver(snapshot)) return;
    if (isHost(snapshot)) {
      const names = JSON.stringify(roster.map(({ name, removed, done }) => [name, removed, done]));
      const { phase, number, answered = 0, players } = view;
      if (names !== this.#roster) out.json({ event: 'players', players: roster });
      if (phase === 'question' && answered > 0 && (isNew || answered !== this.#answered))
        out.json({ event: 'answered', number, answered, players });
      [this.#roster, this.#answered] = [names, answered];
    } else if (isNew && turnOf(snapshot) === undefined) {
      if (view.phase === 'reveal' && view.given === null)
        out.json({ event: 'timeout', seat, reply: null });
      out.json({ event: 'phase', seat, view: viewOf(snapshot) });
    }
  }

  takeTurn(isWanted: () => boolean): Promise<string | undefined> {
    const { app, snapshot } = this.#stay;
    app.out.json({ event: 'turn', seat: snapshot.seat, view: viewOf(snapshot) });
    return app.reader.next(isWanted);
  }

  async wait(isWanted: () => boolean): Promise<undefined> {
    await this.#stay.until(() => !isWanted());
    return undefined;
  }

  tell(response: Parameters<Teller['tell']>[0]): void {
    const { app, host, snapshot } = this.#stay;
    const { out, language } = app;
    if (response === 'link') this.#writeRoom();
    else if (response === 'players') out.json({ event: 'players', players: snapshot.roster });
    else if (response === 'marks')
      out.json({ event: 'report', ...(host?.quiz.report ?? NO_REPORT) });
    else if (response === 'help') {
      const commands = listCommands(this.#stay).map(([usage]) => usage);
      out.json({ event: 'help', rules: [], notation: quizMessages[language].notation, commands });
    } else if ('move' in response) out.json({ event: 'move', ...response, reply: null });
    else out.json({ event: 'refused', code: response.code, message: response.message });
  }

  finish(): void {
    const { app, host, file, snapshot } = this.#stay;
    const marks = host && { report: host.quiz.report ?? NO_REPORT, file: file?.written ?? null };
    app.out.json({ event: 'over', results: null, view: viewOf(snapshot), ...marks });
  }

  #writeRoom(): void {
    const { code, url, seat } = this.#stay.snapshot;
    this.#stay.app.out.json({ event: 'room', code, url, seat });
  }
}
