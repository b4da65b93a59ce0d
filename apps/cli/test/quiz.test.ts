import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { type Cli, SPANISH } from './support/cli.ts';
import { linkOn, Piped, test } from './support/online.ts';
import { KINDS, packFile } from './support/packs.ts';
import { KEY } from './support/terminal.ts';

interface Report {
  players: { name: string; score: number; right: number }[];
  questions: unknown[];
  over: boolean;
}

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

function quiz(cli: Cli, items: readonly object[], flags: string): string {
  return `quiz ${packFile(cli, items)} --no-shuffle ${flags}`;
}

function reportIn(path: string): Report {
  return JSON.parse(readFileSync(path, 'utf8')) as Report;
}

/** A day on this computer's calendar. */
function inDays(days: number): string {
  return new Date(Date.now() + days * 86_400_000).toLocaleDateString('sv');
}

describe('a live quiz', () => {
  test('a script hosts, and two pupils at one computer play every kind of question', async ({
    ana,
    ben,
  }) => {
    const file = ana.own('marks.csv');
    const flags = `--port 0 --standings end --report ${file} --json`;
    const host = new Piped(ana, quiz(ana, Object.values(KINDS), flags));
    const { url } = await host.room();
    const bea = new Piped(ben, `join ${url} --name Bea --json`);
    await bea.room();
    const eva = new Piped(ben, `join ${url} --name =Eva --lang es`);
    eva.end('B', 'A', 'usa', '7', 'A', 'A,B,C', 'No');
    await eva.says('¡Ya estás dentro, =Eva!');
    expect(await ana.run(`join ${url} --name béa --json`)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('"name-taken"') as string,
    });

    host.send('next');
    const moves = ['a', 'c a', 'ee uu', '0,5', 'order', 'Yes'];
    for (const [index, move] of moves.entries()) {
      const { view } = await bea.event('turn', index + 1);
      const { answers } = view?.question as { answers: string[] };
      const order = KINDS.order.answers.map((item) => 'ABC'[answers.indexOf(item)]).join();
      bea.send(move === 'order' ? order : move);
      await host.says(`"phase":"reveal","number":${index + 1}`);
      host.send(...(index === 2 ? ['/accept USA', 'nonsense', ''] : ['']));
    }

    expect([await host.exit(), await bea.exit(), await eva.exit()]).toEqual([0, 0, 0]);
    expect(host.events[0]).toMatchObject({ event: 'room', url, seat: 0 });
    expect(host.named('refused')).toMatchObject([{ code: 'unknown-command' }]);
    expect(host.events.at(-1)).toMatchObject({ event: 'over', file, report: { over: true } });
    expect(bea.events.slice(0, 5)).toMatchObject([
      { event: 'room', seat: 1 },
      { event: 'phase', view: { phase: 'lobby' } },
      { event: 'turn', view: { number: 1, question: { type: 'choice', answers: ['4', '5'] } } },
      { event: 'move', seat: 1, move: 'A' },
      { event: 'phase', view: { phase: 'reveal', result: { right: true } } },
    ]);
    expect(bea.events.at(-1)).toMatchObject({ event: 'over', view: { score: 5000, place: 1 } });
    expect(eva.stdout).toContain('Pon todas las letras');
    expect(eva.stdout).toContain('Acertaste 1 de 5. Tu puesto: 2, con 1000 puntos.');
    expect(readFileSync(file, 'utf8')).toMatch(/'=Eva,20,1,5,1000,[^]*Bea,100,5,5,5000,/);
  });

  test('the host and a pupil come back after being killed, and the report is kept up to date', async ({
    ana,
    ben,
  }) => {
    const file = ana.own('marks.json');
    const items = [KINDS.choice, KINDS.number, KINDS.typed];
    const flags = `--port 0 --nicknames --standings never --report ${file} --json`;
    let host = new Piped(ana, quiz(ana, items, flags));
    const { code, url } = await host.room();
    let pupil = new Piped(ben, `join ${url} --name Ben --json`).send('A');
    await pupil.room();
    host.send('next');
    await host.says('"phase":"reveal"');
    host.send('next');
    await pupil.event('turn', 2);
    await Promise.all([host.exit('SIGKILL'), pupil.exit('SIGKILL')]);
    expect(existsSync(file)).toBe(false);

    host = new Piped(ana, `join ${code} --json`);
    expect(await host.event('turn')).toMatchObject({ seat: 0, view: { number: 2, players: 1 } });
    pupil = new Piped(ben, `join ${code} --name Ben --json`).send('0.5');
    expect(await pupil.event('turn')).toMatchObject({ seat: 1, view: { score: 1000 } });
    await host.says('"phase":"reveal"');
    expect(await host.exit('SIGINT')).toBe(130);
    expect(reportIn(file)).toMatchObject({ players: [{ right: 2 }], over: false });

    const ended = await ana.run('quiz --resume', '/end\n');
    expect(ended.stdout).toMatch(/The quiz has finished[^]*100% +2\/2 +2000/);
    expect(reportIn(file)).toMatchObject({ players: [{ score: 2000 }], over: true });

    writeFileSync(file, 'my notes');
    expect(await ana.run(`quiz --marks ${code} --report ${file}`)).toMatchObject({ status: 1 });
    const again = await ana.run(`quiz --resume ${code}`);
    expect(again.stdout).toContain('marks-2.json');
    expect(readFileSync(file, 'utf8')).toBe('my notes');

    expect(await ana.json(`quiz --delete ${code}`)).toMatchObject({ code: null });
    expect(await ana.json('quiz --list')).toMatchObject([{ over: true, average: 100 }]);
    expect(await ana.json('quiz --marks 1')).toMatchObject({ players: [{ right: 2 }] });
  });

  test('the host has every control, and a picture reaches the server', async ({
    ana,
    ben,
    cleo,
    server,
  }) => {
    const picture = { id: 'a'.repeat(32), description: 'A dot' };
    const items = [{ ...KINDS.choice, picture }, KINDS.number];
    const pack = packFile(ana, items, { [picture.id]: `data:image/png;base64,${PIXEL}` });
    const host = new Piped(ana, `quiz ${pack} --no-shuffle --seconds 600 --server ${server.url}`);
    await host.says('/j/');
    const [url, code] = /http:\S+\/j\/(\w+)/.exec(host.stdout) ?? [];
    const pupil = new Piped(ben, `join ${url} --name Ben --json`);
    await host.says('Ben has joined.');

    host.send('/lock', '/pause', '/rename ben = Ben B', '/remove Zoe', '', '/time 45', '/pause');
    await host.says('Paused.');
    for (const said of ['cannot be done at this point', '"Zoe"', 'Added 45 s', '[Picture: A dot]'])
      expect(host.stdout).toContain(said);
    const { question } = (await pupil.event('turn')).view as { question: { picture: object } };
    const { id } = question.picture as { id: string };
    expect((await fetch(`${server.url}/pictures/${code}/${id}`)).status).toBe(200);
    expect((await cleo.run(`join ${url} --name Cleo`)).stderr).toContain('locked');

    host.send('/resume', '/skip', '/release Ben B');
    await host.says('can now join from another device');
    const moved = new Piped(cleo, ['join', String(url), '--name', 'ben b', '--json']);
    expect(await moved.event('turn')).toMatchObject({ seat: 1, view: { number: 2 } });
    expect(await pupil.exit()).toBe(1);
    host.end('/remove #1');
    expect([await host.exit(), await moved.exit()]).toEqual([0, 1]);
    expect(moved.events.at(-1)).toMatchObject({ problems: [{ code: 'removed' }] });
    expect(host.stdout).toContain(`worldcraft quiz --resume ${code}`);
  });

  test('on a full screen a double Enter skips nothing, and the arrows answer', async ({
    ana,
    ben,
  }) => {
    const host = ana.open(quiz(ana, [KINDS.several, KINDS.typed], '--port 0'));
    const pupil = ben.open(`join ${await linkOn(host)}`, SPANISH);
    await pupil.see('Tu nombre');
    pupil.enter('x'.repeat(60));
    await pupil.see('Escribe un nombre, de hasta');
    pupil.enter('Ñico');
    await host.see('Ñico', '1 player.', '▄▄▄▄▄');
    await host.proceed();
    host.press(KEY.enter);
    await pupil.see('Which are planets?');
    pupil.press(KEY.space, KEY.down, KEY.down, KEY.space, KEY.down, KEY.enter);
    await pupil.see('¡Correcto! +1000 puntos.');
    await host.see(/✓ C\) Mars +1 █+/, '1 of 1 got it right.');
    await host.proceed();
    await host.see('Standings', /1\. Ñico +1000/);
    await host.proceed();
    await pupil.see('Where is Ohio?');
    pupil.enter('Perú');
    await host.see('Answer: EE. UU.', /Perú +1/);
    await host.proceed();
    await pupil.see('Acertaste 1 de 2.');
    await host.see('1000 points', '█ 1 █', "everyone's marks");
    host.enter('/marks');
    await host.see(/Ñico +50% +1\/2/, 'Most missed', 'Commonest wrong answer: Perú (1)');
    await host.proceed();
    await host.see('█ 1 █');
    await Promise.all([host.proceed(), pupil.proceed()]);
    expect([await host.exit(), await pupil.exit()]).toEqual([0, 0]);
  });
});

test('homework outlasts its input and its program, and tells each answer at once', async ({
  ana,
  ben,
}) => {
  const flags = `--port 0 --due ${inDays(2)} --answers at-once --seconds 5 --json`;
  const items = [{ ...KINDS.choice, explanation: 'Count them.' }, KINDS.number];
  let host = new Piped(ana, quiz(ana, items, flags)).end();
  const { url } = await host.room();
  const begun = await ben.run(`join ${url} --name Ben`, 'B\n');
  expect(begun.stdout).toMatch(/Not this time[^]*Count them\.[^]*Question 2 of 2/);
  expect(await host.exit('SIGTERM')).toBe(143);
  expect(host.stderr).toMatch(/no time limits[^]*Keep this program running/);

  host = new Piped(ana, 'quiz --resume --json');
  await host.event('turn');
  expect((await ben.events(`join ${url}`, 'half', '0.5')).slice(1)).toMatchObject([
    { event: 'turn', view: { number: 2 } },
    { event: 'refused', code: 'not-a-number' },
    { event: 'turn' },
    { event: 'move', move: '0.5' },
    { event: 'over', view: { mark: { right: 1, marked: 2 }, review: [{}, {}] } },
  ]);
  host.send('/end');
  expect(await host.event('over')).toMatchObject({ report: { players: [{ percent: 50 }] } });
});

test('the report is written when the terminal is closed, or two signals come together', async ({
  ana,
}) => {
  const teams = quiz(ana, [KINDS.choice, KINDS.typed], '--teams Owls,Foxes --report');
  const terminal = ana.open(`${teams} ${ana.own('closed.xlsx')}`);
  await terminal.see('Owls');
  await terminal.close();
  await expect.poll(() => existsSync(ana.own('closed.xlsx')), { timeout: 60_000 }).toBe(true);

  const piped = new Piped(ana, `${teams} ${ana.own('twice.json')}`).send('', 'A', '');
  await piped.says('Owls: + A');
  void piped.exit('SIGTERM');
  await piped.exit('SIGINT');
  expect(reportIn(ana.own('twice.json'))).toMatchObject({ players: [{ right: 1 }, { right: 0 }] });
});

test('teams play on one screen, and a host can play too', async ({ ana }) => {
  const teams = quiz(ana, [KINDS.choice, KINDS.typed], '--teams Owls,Foxes --standings end');
  const { stdout } = await ana.run(teams, '\nB\nA\nowls: A\n\n\nFoxes: ee uu\n\n\n');
  expect(stdout).toMatch(/1\. Foxes +2000\n2\. Owls +1000/);

  const friends = quiz(ana, [KINDS.choice], '--play --name Ana --no-advance --port 0');
  expect((await ana.events(friends, 'next', 'a', 'next')).at(-1)).toMatchObject({
    view: { name: 'Ana', score: 1000 },
  });
});

test('what cannot work is refused before a room is opened', async ({ ana }) => {
  writeFileSync(ana.own('mine.csv'), 'my notes');
  const refusals = {
    '--due 2031-02-30': [2, 'YYYY-MM-DD'],
    [`--due ${inDays(-1)}`]: [2, 'today or a later day'],
    '--scoring speed': [2, 'needs a time limit'],
    '--length 201': [2, '1 to 200'],
    '--category knitting': [2, 'science'],
    '--report marks.pdf': [2, '.xlsx, .csv or .json'],
    [`--report ${ana.own('mine.csv')}`]: [1, 'already exists'],
    [`--report ${ana.own('nowhere/marks.csv')}`]: [1, 'no such file or folder'],
    '--teams Owls': [1, '2 to 6 teams'],
    '--resume': [1, 'No quiz has been hosted'],
  };
  for (const [flags, [status, said]] of Object.entries(refusals)) {
    const stderr = expect.stringContaining(String(said)) as string;
    expect(await ana.run(`quiz ${flags}`), flags).toEqual({ status, stdout: '', stderr });
  }
  expect(await ana.json('quiz --list')).toEqual([]);
});
