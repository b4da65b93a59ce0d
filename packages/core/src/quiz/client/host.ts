import type { Arcade } from '../../arcade.ts';
import { ok, problem, refuse, type Result } from '../../kit/result.ts';
import type { OnlineServices } from '../../online/channel.ts';
import { read } from '../../online/reading.ts';
import { PROTOCOL } from '../../online/wire.ts';
import { pictureIdsOf } from '../../packs/pack.ts';
import { checkGuestName } from '../../players/alias.ts';
import { documentsIn } from '../../storage/collections.ts';
import { quizKind, type StoredQuiz } from '../../storage/quiz.ts';
import type { QuizReport } from '../report.ts';
import { reportSchema } from '../report-schema.ts';
import { MOST_PICTURE_BYTES } from '../terms.ts';
import { pictureUrl, type QuizAdmission } from '../wire.ts';
import { HostSession } from './host-session.ts';
import { Kept } from './kept.ts';
import { newRequestId, RemoteConnection } from './remote-connection.ts';
import { QuizSession } from './session.ts';
import { type NewQuiz, newQuiz, storePictures } from './setting-up.ts';

/** What hosting needs of the world outside. */
export interface HostServices extends OnlineServices {
  /** PUTs the bytes of a `data:` URL, with the token as bearer. Resolves to whether they were taken. */
  upload(url: string, token: string, picture: string): Promise<boolean>;
}

/** Where a quiz is to be opened. */
export interface QuizServer {
  readonly server: string;
  /** The server's host key, if it has one. */
  readonly key?: string;
}

function bytesIn(picture: string): number {
  return Math.floor(((picture.length - picture.indexOf(',') - 1) * 3) / 4);
}

async function fetchReport(connection: RemoteConnection): Promise<Result<QuizReport>> {
  const reply = await connection.askForReport();
  if (!reply) return refuse('disconnected', {});
  if (!reply.ok) return reply;
  const report = read(reportSchema, reply);
  return report ? ok(report) : refuse('protocol', { protocol: PROTOCOL });
}

/** Quizzes that this device hosts on a server: live, with friends, or as homework. */
export class QuizHost {
  readonly #arcade: Arcade;
  readonly #services: HostServices;

  constructor(arcade: Arcade, services: HostServices) {
    this.#arcade = arcade;
    this.#services = services;
  }

  /** Opens a room, sends its pictures, and gives it at its lobby. */
  async create({ server, key }: QuizServer, plan: NewQuiz): Promise<Result<HostSession>> {
    const { title, language, questions, options } = plan;
    if (questions.length === 0) return refuse('no-questions', {});
    const name = options?.player === undefined ? undefined : checkGuestName(options.player);
    if (name?.ok === false) return refuse(name.problems[0]?.code ?? 'name-length', {});
    const ids = pictureIdsOf({ kind: 'questions', items: questions });
    const pictures = await this.#readPictures(ids, plan.pictures);
    if ([...pictures.values()].reduce((sum, each) => sum + bytesIn(each), 0) > MOST_PICTURE_BYTES)
      return refuse('pictures-too-large', { megabytes: MOST_PICTURE_BYTES / 2 ** 20 });

    const request = { protocol: PROTOCOL, id: this.#newId(), kind: 'quiz', key } as const;
    let admission: QuizAdmission | undefined;
    const connection = new RemoteConnection(this.#services, {
      server,
      enter: (channel) =>
        channel.send('create', { ...request, title, language, questions, options }),
      onAdmitted: (admitted) => (admission = admitted),
    });
    const { clock } = this.#services;
    const first = new QuizSession({ connection, clock, newId: () => this.#newId() });
    const refused = await first.ready;
    await first.close();
    const { info } = first.snapshot;
    if (!info || !admission?.token)
      return { ok: false, problem: refused ?? problem('protocol', { protocol: PROTOCOL }) };

    const { code, url, token } = admission;
    const room = { server, code, url, token, unsentPictures: [...pictures.keys()] };
    const stored = { ...newQuiz(info, plan, this.#services), room };
    const quiz = new Kept<StoredQuiz>(this.#arcade, clock, quizKind, stored, false);
    await quiz.save();
    await storePictures(this.#arcade, plan);
    const isWhole = await this.#sendPictures(quiz, plan.pictures);
    const session = this.#open(quiz);
    await session.ready;
    if (isWhole) return ok(session);
    await session.deleteRoom();
    await session.close();
    await quiz.remove();
    return refuse('pictures-unsent', {});
  }

  /**
   * Goes back to a stored quiz's room. The session is given at once, and waits for a server that is down.
   *
   * @throws RangeError if it has no room.
   */
  resume(stored: StoredQuiz): HostSession {
    const quiz = new Kept(this.#arcade, this.#services.clock, quizKind, stored, true);
    void this.#sendPictures(quiz);
    return this.#open(quiz);
  }

  /** Fetches a quiz's marks afresh, and gives it as it is then stored. */
  async refresh(stored: StoredQuiz): Promise<Result<StoredQuiz>> {
    const session = this.resume(stored);
    const refused = await session.ready;
    const report = refused ? ({ ok: false, problem: refused } as const) : await session.report();
    await session.close();
    return report.ok ? ok(session.quiz) : report;
  }

  #newId(): string {
    return newRequestId(this.#services);
  }

  #open(quiz: Kept<StoredQuiz>): HostSession {
    const { room } = quiz.value;
    if (!room) throw new RangeError('This quiz has no room on a server');
    const connection = new RemoteConnection(this.#services, {
      server: room.server,
      seat: room,
      enter: () => Promise.resolve(refuse('bad-token', {})),
      onAdmitted: () => undefined,
    });
    const parts = { connection, clock: this.#services.clock, newId: () => this.#newId() };
    return new HostSession({ ...parts, fetchReport: () => fetchReport(connection) }, quiz);
  }

  /** A picture whose bytes are nowhere is left out, and its description stands for it. */
  async #readPictures(
    ids: readonly string[],
    given: NewQuiz['pictures'],
  ): Promise<Map<string, string>> {
    const stored = documentsIn(this.#arcade.storage, 'pictures');
    const pictures = new Map<string, string>();
    for (const id of ids) {
      const data = given?.[id] ?? (await this.#arcade.tryWrite(stored.read(id)))?.data;
      if (data !== undefined) pictures.set(id, data);
    }
    return pictures;
  }

  async #sendPictures(quiz: Kept<StoredQuiz>, given?: NewQuiz['pictures']): Promise<boolean> {
    const { room } = quiz.value;
    if (!room?.unsentPictures.length) return true;
    const { server, code, token } = room;
    for (const [id, data] of await this.#readPictures(room.unsentPictures, given))
      if (!(await this.#services.upload(pictureUrl(server, code, id), token, data))) return false;
    if (quiz.value.room) quiz.change({ room: { ...room, unsentPictures: [] } });
    return true;
  }
}
