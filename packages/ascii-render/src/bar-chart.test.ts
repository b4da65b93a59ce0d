import type { Bar, Chart } from '@worldcraft/core';
import { describe, expect, test } from 'vitest';
import { barChart, lineWidth, toPlain } from './index.ts';

const same = (text: string) => ({ es: text, en: text });
const SHEET = { width: 38, language: 'en', unicode: false } as const;

function chart(bars: Bar[]): Chart {
  return { title: same('Chances'), against: same('the best'), bars };
}

function bar(label: string, size: number, reference?: number, caption = `${100 * size}%`): Bar {
  return { label: same(label), size, reference, caption: same(caption) };
}

test('draws each bar to scale against its reference, and the least as one sign', () => {
  const bars = [bar('A', 1), bar('B', 0.5, 1), bar('C', 0.01), bar('D', 0)];
  const lines = toPlain(barChart(chart(bars), { ...SHEET, width: 21 })).split('\n');
  expect(lines.map((line) => line.trimEnd())).toEqual([
    'Chances (- the best)',
    'A  100%  ############',
    'B   50%  ######------',
    'C    1%  #',
    'D    0%',
  ]);
});

test('leaves out the legend where no bar falls short', () => {
  expect(toPlain(barChart(chart([bar('A', 1, 1)]), SHEET))).not.toContain('the best');
});

describe.each([0, 1, 12, 13, 32, 33, 100, 500])('%i bars', (count) => {
  const bars = Array.from({ length: count }, (_, index) =>
    bar('PSEUDOPSEUDOHYPOPARATHYROIDISM', index / count, 1, '1,000,000'),
  );

  test.each([false, true])('fit 38 columns, in pure ASCII (terse: %s)', (terse) => {
    const lines = barChart(chart(bars), { ...SHEET, terse });
    expect(Math.max(...lines.map(lineWidth))).toBeLessThanOrEqual(38);
    expect(toPlain(lines)).toMatch(/^[\n -~]+$/);
  });

  test('keep a row each when terse, and otherwise stand upright past 12', () => {
    expect(barChart(chart(bars), { ...SHEET, terse: true })).toHaveLength(1 + count);
    expect(barChart(chart(bars), SHEET)).toHaveLength(count > 12 ? 9 : 1 + count);
  });
});
