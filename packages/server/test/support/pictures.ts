import { request as send } from 'node:http';
import type { QuizUpdate } from '@worldcraft/core/rooms';
import { onTestFinished } from 'vitest';
import { Player } from './player.ts';

export const STARTS = {
  'image/png': '\x89PNG\r\n\x1a\n',
  'image/jpeg': '\xff\xd8\xff\xe0',
  'image/webp': 'RIFF\0\0\0\0WEBP',
};

/** Bytes that begin as a picture does, and are then `text` over and over. */
export function picture(text: string, size = 1000, start = STARTS['image/png']): Buffer {
  const bytes = Buffer.alloc(size, text);
  bytes.write(start, 'latin1');
  return bytes;
}

export async function bytesAt(url: string): Promise<Buffer> {
  return Buffer.from(await (await fetch(url)).arrayBuffer());
}

/** The path of the picture that a member of a quiz is being shown. */
function shownPath(code: string, { last }: Player): string {
  const { question } = (last as unknown as QuizUpdate).view;
  return `/pictures/${code}/${question?.picture?.id}`;
}

/** A quiz at its first question, with one pupil. Its pictures' ids are `p0`, `p1` and so on. */
export async function quizWithPictures(url: string, length = 1) {
  const [host, pupil] = [new Player(url), new Player(url)];
  const questions = Array.from({ length }, (_, index) => ({
    type: 'typed',
    question: 'Which animal is this?',
    answers: ['Owl'],
    picture: { id: `p${index}`, description: 'A bird' },
  }));
  const plan = { kind: 'quiz', language: 'en', questions, options: { shuffle: false } };
  const { code, token } = await host.send('create', {
    protocol: 1,
    id: crypto.randomUUID(),
    ...plan,
  });
  const seat = await pupil.join(code);
  await host.turn();
  await host.act({ kind: 'next' });
  await pupil.turn();
  const authorization = `Bearer ${token}`;

  const put = async (id: string, body: Buffer, headers: object = {}, server = url) => {
    const sent = { method: 'PUT', body, headers: { authorization, ...headers } };
    return (await fetch(`${server}/pictures/${code}/${id}`, sent)).status;
  };
  /** The status that comes while the body has yet to be sent, or to end. */
  const beginPut = (id: string, headers: object, start: Buffer = Buffer.alloc(0)) => {
    const options = { method: 'PUT', headers: { authorization, ...headers } };
    const request = send(`${url}/pictures/${code}/${id}`, options);
    onTestFinished(() => void request.destroy());
    request.on('error', () => undefined).write(start);
    const status = new Promise((resolve) =>
      request.once('response', (response) => resolve(response.resume().statusCode)),
    );
    return { request, status };
  };
  const path = shownPath(code, pupil);
  return { host, pupil, code, token, pupilToken: seat.token, path, put, beginPut };
}
