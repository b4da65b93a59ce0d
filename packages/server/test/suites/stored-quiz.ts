import { expect } from 'vitest';
import type stored from '../fixtures/store-2/expected.json';
import { bytesAt } from '../support/pictures.ts';
import { Player } from '../support/player.ts';

/** A fixture's quiz was stopped in its last question, which has a picture and waits for one pupil. */
export async function expectQuizToGoOn(url: string, quiz: typeof stored): Promise<void> {
  const [host, luis] = [new Player(url), new Player(url)];
  await host.join(quiz.code, { token: quiz.hostToken });
  await luis.join(quiz.code, { token: quiz.pupilToken });
  expect(await host.send('report', {})).toMatchObject({ players: quiz.players });
  expect((await bytesAt(url + quiz.picturePath)).toString('base64')).toBe(quiz.picture);

  await luis.turn();
  expect(await luis.move('Red')).toEqual({ ok: true });
  expect(await host.send('report', {})).toMatchObject({
    players: [
      { name: 'Íñigo', score: 2000 },
      { name: 'Luis', score: 1000 },
      { name: 'Zoe', score: 1000 },
    ],
  });
}
