import { expect, it } from 'vitest';
import { lines, outline } from '../../../test/packs.ts';

it('reads a header of two rows', async () => {
  const file = lines('Pregunta;Opciones;;;Respuesta', ';A;B;C;', '¿Uno?;x;y;z;B', '¿Dos?;x;y;z;C');
  expect(await outline(file)).toEqual(['¿Uno? x|*y|z', '¿Dos? x|y|*z']);
});

it('reads ticks under "True" and "False"', async () => {
  const file = lines('Statement,True,False', 'Ice is cold,x,', 'Fish bark,,X', 'Cats fly,x,x');
  const read = await outline(file);
  expect(read).toEqual(['Ice is cold *True|False', 'Fish bark True|*False', '4: no-right-answer']);
});

it('reads ticks under "Sí" and "No"', async () => {
  const file = lines('Pregunta;Sí;No', '¿Moja el agua?;X;', '¿Ladran los peces?;;X');
  expect(await outline(file)).toEqual([
    '¿Moja el agua? [typed] Sí',
    '¿Ladran los peces? [typed] No',
  ]);
});
