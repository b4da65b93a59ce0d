import { describe, expect, it } from 'vitest';
import { lines, outline, problemIn, questionsIn } from '../../../test/packs.ts';

describe('a table with a header', () => {
  it('takes its columns in any order', async () => {
    const file = lines(
      'EXPLICACIÓN;Correcta;respuesta 2;Dificultad;Respuesta 1;Categoría;Pregunta',
      'Desde 1535;1;Quito;difícil;Lima;Geografía;¿Perú?',
    );
    expect(await questionsIn(file)).toEqual([
      {
        type: 'choice',
        question: '¿Perú?',
        answers: ['Lima', 'Quito'],
        correct: 0,
        category: 'Geografía',
        difficulty: 3,
        explanation: 'Desde 1535',
      },
    ]);
  });

  it.each(['B', 'b)', '2', 'Lima', 'LIMA', 'Option 2', 'B) Lima'])(
    'takes %j as the right answer',
    async (key) => {
      expect(await outline(lines('Question,A,B,Answer', `Peru?,Quito,Lima,${key}`))).toEqual([
        'Peru? Quito|*Lima',
      ]);
    },
  );

  it.each([
    ['Question,Wrong answer,Right answer,Wrong answer', 'Q?,3,2,1'],
    ['Pregunta,Respuesta correcta,Respuesta incorrecta 1,Incorrecta 2', 'Q?,2,3,1'],
    ['No.,Item,A,B,C,Correct', '7,Q?,2,3,1,A'],
    ['Question,Correct answer,Answer 2,Answer 3', 'Q?,2,3,1'],
    ['Question category,Question,Correct,Wrong 1,Wrong 2,Incorrect feedback', 'Sums,Q?,2,3,1,No'],
    ['Question,Question text,A,B,C,Option A image,Correct letter', '7,Q?,2,3,1,a.png,A'],
  ])('understands %s', async (header, row) => {
    expect(await outline(lines(header, row))).toEqual(['Q? *2|3|1']);
  });

  it('sees when the options beside an answer are only the wrong ones', async () => {
    const file = lines('Question,Answer,Option 1,Option 2', 'Peru?,Lima,Quito,Cusco', '1+1?,2,1,3');
    expect(await outline(file)).toEqual(['Peru? *Lima|Quito|Cusco', '1+1? *2|1|3']);
  });

  it.each([
    ['Question,Correct,Wrong,Hits,Correctas\nQ?,x,y,0,5', 'Q? *x|y'],
    ['Question,A,B,C,Answer\nQ?,x,y,z,C\nBlood?,A,B,AB,AB', 'Blood? A|B|*AB'],
    ['Question,A,B,Answer\nQ?,a.png,b.png,B', 'Q? a.png|*b.png'],
    ['Question,Options,Answer\nQ?,{},Lima', 'Q? [typed] Lima'],
    ['Question,Correct,A,B,C\nQ?,x|y,x,y,z', 'Q? [several] *x|*y|z'],
    ['Q,A\nPeru?,Lima', 'Peru? [typed] Lima'],
    ['Pregunta;V/F\nEl hielo flota;V', 'El hielo flota *Verdadero|Falso'],
    ['Term,Definition\nWhat swims?,An otter', 'What swims? [typed] An otter'],
    ['Clue,Answer\nIt swims,otter', 'otter: It swims'],
  ])('reads %j', async (file, item) => {
    expect(await outline(file)).toContain(item);
  });

  it('closes the gap of an empty option', async () => {
    expect(await outline(lines('Question,A,B,C,D,Correct', 'Q?,x,,y,z,C'))).toEqual(['Q? x|*y|z']);
  });

  it.each([
    [',x,y,A,', 'no-question'],
    ['Essay?,,,,', 'too-few-options'],
    ['Q?,x,x,A,', 'repeated-option'],
    ['Q?,x,y,,', 'no-right-answer'],
    ['Q?,x,y,C,', 'unknown-right-answer'],
    ['Q?,x,y,"A,C",', 'unknown-right-answer'],
    ['Q?,x,y,A,Sums,more', 'extra-cells'],
    ['In short, which?,1,2,A,', 'extra-cells'],
  ])('skips %j as %s', async (row, code) => {
    const file = lines('Title', '', 'Question,A,B,Correct,Category', row, 'Fine?,x,y,A,');
    expect(await outline(file)).toEqual(['Fine? *x|y', `4: ${code}`]);
  });

  it("reads Blooket's template", async () => {
    const file = lines(
      '"Blooket\nImport Template",,,,,,,',
      'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"',
      '1,Q?,3,1,2,4,20,2',
      '2,Both?,x,y,,,20,"1,2"',
      '3,,,,,,,',
      '4,,,,,,20,',
    );
    expect(await outline(file)).toEqual(['Q? 3|*1|2|4', 'Both? [several] *x|*y']);
  });

  it('keeps its delimiter when its lists have another', async () => {
    const file = lines('Question,Answer,Choices', 'Q?,x,y|z', 'R?,x,y|z');
    expect((await problemIn(file)).params).toEqual({
      cause: { row: 2, code: 'unknown-right-answer' },
    });
  });

  it('is refused with no column for the right answer', async () => {
    expect((await problemIn(lines('Question,A,B', 'Q?,x,y'))).code).toBe('pack-no-answer-column');
  });
});

describe('a 2 beside the options 3, 1, 2, 4', () => {
  const [byText, byNumber] = ['T?,w,x,y,z,y', 'N?,w,x,y,z,4'];
  const file = (heading: string, others: string[]): string =>
    lines(`Question,A,B,C,D,${heading}`, 'Q?,3,1,2,4,2', ...others);

  it.each([
    ['Correct number', [], 'Q? 3|*1|2|4'],
    ['Correct text', [], 'Q? 3|1|*2|4'],
    ['Correct', [byNumber], 'Q? 3|*1|2|4'],
    ['Correct', [byText], 'Q? 3|1|*2|4'],
  ])('is settled under %j with %j', async (heading, others, result) => {
    expect(await outline(file(heading, others))).toContain(result);
  });

  it.each([
    ['Correct', []],
    ['Correct', [byText, byNumber]],
    ['Correct letter', []],
    ['Correct (number or text)', []],
    ['Correct answer,Time', [byText]],
  ])('is refused under %j with %j', async (heading, others) => {
    expect(await problemIn(file(heading, others))).toMatchObject({
      settledBy: 'key',
      code: 'pack-ambiguous-answer',
      params: { row: 2, answer: '2' },
    });
  });
});

describe('a number that is no option', () => {
  it('is no position among answers given as text', async () => {
    const file = lines('Question,A,B,Correct', 'Q?,5,6,2', 'R?,7,8,7', 'S?,x,y,y');
    expect(await outline(file)).toContain('2: unknown-right-answer');
  });

  it.each([[], ['S?,x,y,0', 'T?,x,y,2']])('refuses a file that counts from 0', async (...more) => {
    const file = lines('Question,A,B,Correct', 'Q?,x,y,1', 'R?,x,y,0', ...more);
    expect((await problemIn(file)).code).toBe('pack-counts-from-zero');
  });
});

describe('a table with no header', () => {
  it.each([
    ['R?,x,y,B', 'R? x|*y'],
    ['R?,v,w,x,y,z,E', 'R? v|w|x|y|*z'],
    ['Vitamin?,C,D,A,B,A', 'Vitamin? *C|D|A|B'],
    ['R?,w,x,y,z,D,Sums,20', 'R? w|x|y|*z'],
    ['Set?,{=1},{T},y,z,A', 'Set? *{=1}|{T}|y|z'],
    ['R?,x,y,A,z,', '2: no-right-answer'],
    ['R?,w,x,y,z,"A,B"', 'R? [several] *w|*x|y|z'],
    ['In short, which?,w,x,y,z,A', '2: extra-cells'],
  ])('reads %j as %j', async (row, result) => {
    expect(await outline(lines('Q?,w,x,y,z,A', row, 'S?,w,x,y,z,B'))).toContain(result);
  });

  it.each([
    ['Which letter is rarest?;Q;Z;X;J;A', 'Which letter is rarest? *Q|Z|X|J'],
    ['To be or not, that is the;Answer;Question;2', 'To be or not, that is the Answer|*Question'],
  ])('takes no question for a header: %j', async (row, item) => {
    const other = row
      .replace(/^[^;]+/, 'Another?')
      .replace(/;[^;]+(?=;)/g, (cell) => `${cell}s too`);
    expect(await outline(lines(other, row))).toContain(item);
  });

  it.each([
    ['5+5,10\n7+2,9', ['5+5 [typed] 10', '7+2 [typed] 9']],
    ['Ice floats,true\nFire is cold,false', ['Ice floats *True|False', 'Fire is cold True|*False']],
    ['Peru?\nLima\n\nCuba?\nHavana', ['Peru? [typed] Lima', 'Cuba? [typed] Havana']],
  ])('reads %j as questions', async (file, items) => {
    expect(await outline(file)).toEqual(items);
  });

  it('ignores a column that numbers the rows', async () => {
    expect(await outline(lines('1,Q?,x,y,A', '2,R?,x,y,B'))).toEqual(['Q? *x|y', 'R? x|*y']);
  });
});

describe('a list of words', () => {
  it.each([
    ['Araña\nBuenos Aires', ['Araña', 'Buenos Aires']],
    ['araña;Bichos, y más\nsol', ['araña (Bichos, y más)', 'sol']],
    ['Categoría,Palabra\nBichos,araña', ['araña (Bichos)']],
    ['Mi lista\n\nsol\nmar', ['sol', 'mar']],
    ['Sky,sun\nSky,moon\nSea,cod\nSea,eel', ['sun (Sky)', 'moon (Sky)', 'cod (Sea)', 'eel (Sea)']],
    ['```csv\nsol\n```', ['sol']],
    ['Mi lista\npalabra\nsol', ['sol']],
    ['1. sol\n2) mar', ['sol', 'mar']],
    ['- sol\n\n- mar', ['sol', 'mar']],
    ['1;sol;Cielo\n2;mar;Tierra', ['sol (Cielo)', 'mar (Tierra)']],
    ['sol\n2. mar\nluz', ['sol', 'luz', '2: not-a-word']],
    ['•\tsol\n•\tmar', ['sol', 'mar']],
    ['casa, perro, gato', ['casa', 'perro', 'gato']],
    ['casa, perro, gato.\nsol, mar, luz.', ['casa', 'perro', 'gato', 'sol', 'mar', 'luz']],
    ['casa.\nperro.', ['casa', 'perro']],
    ["don't\ncan’t", ["don't", 'can’t']],
    ['a) sol\nb) mar\nc) luz', ['sol', 'mar', 'luz']],
    ['otter - a swimmer, mostly\nmole - it digs', ['otter: a swimmer, mostly', 'mole: it digs']],
    ['English\tSpanish\ndog\tperro\ncat\tgato', ['dog: perro', 'cat: gato']],
    ['Fish:\ncod\n\nBirds:\nowl', ['cod (Fish)', 'owl (Birds)']],
    ['perro - dog\ngato - cat', ['perro: dog', 'gato: cat']],
    ['otter // it swims\nmole // it digs', ['otter: it swims', 'mole: it digs']],
    ['dog,el perro,1\nkey,la llave,2', ['dog: el perro', 'key: la llave']],
    ['letter\nword\nline', ['letter', 'word', 'line']],
    ['Word,Category\nquestion,answer', ['question (answer)']],
    ['sol\nR2D2\nmar\nsol', ['sol', 'mar', '2: not-a-word', '4: repeated-word']],
  ])('reads %j', async (file, result) => {
    expect(await outline(file)).toEqual(result);
  });

  it('may be longer on one line than a table is wide', async () => {
    const words = Array.from(
      { length: 90 },
      (_, at) => `a${'b'.repeat(at % 10)}${'c'.repeat(1 + at / 10)}`,
    );
    expect(await outline(words.join(', '))).toEqual(words);
  });

  it.each([
    'Which swims?\nA Owl\nB Cod\nWhich flies?\nA Ant\nB Bat',
    'Dear parents\nThe trip leaves at 9.\nPlease bring lunch, water and a hat.\nThank you!',
    '<html>\n<body>\nHello\n</body>\n</html>',
  ])('is not found in %j', async (file) => {
    expect((await problemIn(file)).code).toBe('pack-nothing-usable');
  });
});

it("accepts every answer to Blooket's typed questions", async () => {
  const file = lines(
    'Question #,Question Text,Answer 1,Answer 2,Time Limit (sec),Correct Answer(s),,',
    '1,Half of ten?,5,five,20,"1,2",,typing',
    '2,Twice two?,3,4,20,2,,',
  );
  expect(await outline(file)).toEqual(['Half of ten? [typed] 5|five', 'Twice two? 3|*4']);
});

it("does not take Moodle's columns of feedback for keys", async () => {
  const file = lines(
    'questiontext,A,B,C,Answer 1,Answer 2,correctfeedback,incorrectfeedback',
    'Warm colours?,red,blue,orange,A,C,Well done,Try again',
  );
  expect(await outline(file)).toEqual(['Warm colours? [several] *red|blue|*orange']);
});
