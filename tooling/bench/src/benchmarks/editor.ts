// Whether a large pack slows typing in the site's editor. The browsers take turns, so that a busy
// machine slows them alike.
import type { Page } from '@playwright/test';
import { median, printRequired, printRow } from '../report.ts';
import { openSite, waitFor } from '../site.ts';

/** Only for the functions that run in the page. */
declare function addEventListener(
  type: 'keydown',
  listener: (event: { timeStamp: number }) => void,
): void;
declare function requestAnimationFrame(callback: () => void): void;
declare const window: { keyTimes: number[] };

const SIZES = [10, 1000, 10_000];
const ROUNDS = 15;
const WORD = 'quickly ';
const MOST_SLOWDOWN = 1.5;
const SAVED = '[data-status=saved]';

/** Waiting for the screen's next refresh would hide up to 16 ms of work. */
const UNCAPPED_FRAMES = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

async function importQuestions(page: Page, size: number): Promise<void> {
  const rows = Array.from(
    { length: size },
    (_, index) =>
      `Which river runs through town ${index}?,Ebro,Tagus,Douro,Segura,B,It rises in the hills.`,
  );
  const csv = ['Question,A,B,C,D,Correct,Explanation', ...rows].join('\n');
  await page.goto('packs/');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'Rivers.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await page.getByRole('button', { name: 'Keep this pack' }).dispatchEvent('click');
  await waitFor(page, 'a[href*="edit/?pack="]');
}

/** Runs in the page. A timer set in a frame's callback fires once that frame has been drawn. */
function timeKeys(): void {
  window.keyTimes = [];
  addEventListener('keydown', ({ timeStamp }) => {
    requestAnimationFrame(() => {
      setTimeout(() => window.keyTimes.push(performance.now() - timeStamp));
    });
  });
}

const site = await openSite();
const editors = [];
for (const size of SIZES) {
  const page = await site.openBrowser(UNCAPPED_FRAMES);
  await importQuestions(page, size);
  await page.goto('packs/edit/?pack=Rivers', { waitUntil: 'commit' });
  editors.push({ page, opening: await waitFor(page, 'textarea:focus') });
  await page.evaluate(timeKeys);
}
for (let round = 0; round < ROUNDS; round++) {
  for (const { page } of editors) {
    await page.keyboard.type(WORD, { delay: 60 });
    await waitFor(page, SAVED);
  }
}
const times = await Promise.all(editors.map(({ page }) => page.evaluate(() => window.keyTimes)));
await site.close();

const medians = times.map(median);
const [few = NaN, many = NaN] = medians;
printRow('Questions in the editor; ms', ...SIZES.map(String));
printRow('Opening, one run', ...editors.map(({ opening }) => opening.toFixed(0)));
printRow(
  `Key press to frame, median of ${ROUNDS * WORD.length}`,
  ...medians.map((each) => each.toFixed(1)),
);
printRequired(
  'Key press: 1,000 to 10',
  (many / few).toFixed(2),
  `≤ ${MOST_SLOWDOWN}`,
  many / few <= MOST_SLOWDOWN,
);
