import { expect, it } from 'vitest';
import { lines, noticesIn, outline } from '../../../test/packs.ts';

const SETTINGS = ['#separator:tab', '#html:true', '#guid column:1', '#tags column:4'];

it('reads the front and the back of each note, and skips one with gaps', async () => {
  const file = lines(
    ...SETTINGS,
    'g1\tWhat is <b>H<sub>2</sub>O</b>?\tWater\tchemistry',
    'g2\tWhat barks?\tA dog\tanimals',
    'g3\t{{c1::Lima}} is in Peru\tIts capital\tplaces',
  );
  expect(await outline(file)).toEqual([
    'What is H₂O? [typed] Water',
    'What barks? [typed] A dog',
    '7: unsupported-type',
  ]);
});

it('says that it left out a sound', async () => {
  const file = lines(...SETTINGS, 'g1\tperro [sound:perro.mp3]\tdog\t');
  expect(await outline(file)).toEqual(['perro: dog']);
  expect(await noticesIn(file)).toContain('5: picture-left-out');
});
