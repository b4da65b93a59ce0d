// Files as teachers and other programs really save them.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { noticesIn, outline, packIn, problemIn } from '../../test/packs.ts';

const file = (name: string) => readFileSync(new URL(`../../test/files/${name}`, import.meta.url));

const FISH = 'Which is a fish? *Cod|Owl';
const BIRD = 'Which is a bird? Cod|*Owl';
const KIWI = 'Which bird cannot fly? Robin|*Kiwi';
const FRUIT = 'Which is a fruit? Leek|*Pear|Kale';
const WORDS = ['badger', 'kettle', 'otter'];
const TEMPLATE = [
  '¿Cuántos lados tiene un hexágono? Cinco|*Seis|Siete|Ocho',
  'La ballena es un pez. Verdadero|*Falso',
  '¿Cuál es la capital de España? *Madrid|Cádiz|León|Soria',
  '¿Quién escribió El Quijote? Lope|*Cervantes|Góngora|Quevedo',
  '¿Qué río pasa por Sevilla? Tajo|Ebro|*Guadalquivir|Miño',
];

it.each<[name: string, items: string[], notices?: string[]]>([
  ['comma-in-headerless-option.csv', [FRUIT, `${FISH}|Ant`, '2: extra-cells']],
  [
    'wrong-answers-in-one-cell.csv',
    ['Which is a bird? *Owl|Cod|Ant|Bee', `${FISH}|Ant|Bee`],
    ['1: options-split'],
  ],
  ['gift-html-export.gift', [KIWI]],
  ['gift-tilde-equals.gift', [`${KIWI}|Swift`]],
  ['gift-partial-credit.gift', ['Where is the Prado? Lisbon|Spain|*Madrid'], ['1: partial-credit']],
  ['aiken-title-no-gap.txt', [KIWI, FISH], ['1: text-left-out']],
  ['gift-title-no-gap.gift', [KIWI, FISH], ['1: text-left-out']],
  ['aiken-note-after-answer.txt', [FISH, BIRD]],
  ['aiken-words-after-letter.txt', [FISH, BIRD]],
  ['aiken-dot-dash.txt', ['¿Cuál es un pez? *Atún|Búho']],
  ['words-title-no-gap.txt', [...WORDS, 'window'], ['1: text-left-out']],
  ['words-one-word-title.txt', ['badger', 'heron', 'otter', 'stoat'], ['1: text-left-out']],
  ['words-numbered-under-title.txt', WORDS, ['1: text-left-out']],
  ['words-numbered-from-11.txt', WORDS],
  ['words-numbered-dot-dash.txt', ['tejón', 'tetera', 'nutria']],
  [
    'words-term-definition.csv',
    ['badger: striped digger', 'kettle: boils water', 'otter: river swimmer'],
  ],
  [
    'anki-export-with-tags.txt',
    ['tejón (unit1): badger', 'tetera (unit1): kettle', 'nutria (unit1): otter'],
    ['4: read-as-words', '4: columns-guessed'],
  ],
  ['moodle-xml.xml', [FISH]],
  ['options-in-one-cell.csv', ['¿Cuál es un pez? *Atún|Búho|Abeja'], ['1: options-split']],
  ['csv-taken-for-gift.csv', ['Which makes an empty dict? []|()|*{}', FISH], ['1: options-split']],
  ['options-inside-question.csv', ['¿Cuál es un pez? Búho|*Atún|Abeja']],
  ['all-of-the-mentioned.csv', ['Which is a mammal? Otter|Stoat|Badger|*All of the mentioned']],
  [
    'headerless-number-key.csv',
    ['Capital of Peru? Cusco|*Lima|Piura', 'Largest planet? Mars|*Jupiter|Venus'],
    ['1: columns-guessed'],
  ],
  ['colour-codes.csv', [FRUIT, `${FISH}|Ant`]],
  ['typed-answer-punctuation.csv', ['Which country is largest? *EE. UU.|Cuba|Chile']],
  ['gift-true-false-feedback.gift', ['Ice floats. *True|False'], ['1: feedback-left-out']],
  ['gift-category-slash.gift', ['Which is an input device? *Mouse|Screen']],
  [
    'decimal-comma.xlsx',
    ['¿Cuánto es 7 entre 2? *3,5|2,5|4', '¿Cuántos metros tiene un kilómetro? *1.000|100|10'],
    ['2: number-signs', '3: number-signs'],
  ],
  [
    'question-answer-pairs.tsv',
    ['Capital of Peru: Lima', 'Capital of Chile: Santiago', 'Largest planet: Jupiter'],
    ['1: read-as-words', '1: columns-guessed'],
  ],
  ['word-hidden-in-short-window.txt', ['ELECTRODOMÉSTICO']],
  ['template-in-one-column.csv', TEMPLATE, ['2: rows-split']],
  ['template-in-one-column.xlsx', TEMPLATE, ['1: rows-split']],
  [
    'comma-header-semicolon-rows.csv',
    [
      '¿Cuál es la capital de España? *Madrid|Cádiz|León|A Coruña',
      '¿Quién escribió “El Quijote”? Lope|*Cervantes|Góngora|Quevedo',
      '¿Cuánto es 1,5 + 1? *2,5|3,5|1,5|2',
      'El pingüino es un ave. *VERDADERO|FALSO',
      '¿En qué año llegó Colón a América? *1492|1500|1392|1592',
    ],
    ['1: rows-split'],
  ],
  [
    'words-comma-header-semicolon-rows.csv',
    ['araña (Animales)', 'volcán (Naturaleza)', 'huevo (Comida)', 'hielo (Naturaleza)'],
    ['1: rows-split'],
  ],
  [
    'aiken-numbered-questions.txt',
    [
      '¿Cuál es el río más largo de España? Ebro|*Tajo|Duero|Guadiana',
      '¿Cuál es la capital de Aragón? Huesca|*Zaragoza|Teruel',
    ],
  ],
  ['cells-without-references.xlsx', ['Q1? *a|b', 'Q2? a|*b']],
  ['padded-sheet.xlsx', ['Q1? *a|b']],
  [
    'a-lesson.csv',
    [
      '¿Cuánto es 3/4 + 1/8? *7/8|4/12|1/2|5/8',
      String.raw`Resuelve $x^2 - \frac{1}{4} = 0$ *$\pm\frac{1}{2}$|$\frac{1}{4}$|$2$|$\sqrt{2}$`,
      'El Magdalena desemboca en el Caribe *Verdadero|Falso',
      'La ballena es un pez Verdadero|*Falso',
      '¿Capital de Colombia? [typed] Bogotá',
      '¿Qué órgano señala la flecha? *Corazón|Hígado|Pulmón|Riñón',
      '¿Cuáles son primos? [several] *2|*3|4|6',
      '¿Cuál está bien escrita? *Bogotá|bogotá|Bogota|Vogotá',
      '¿Cuál lleva tilde? *camión|camion|cámion|camíon',
      '¿Cuánto es 7 × 8? 54|*56|58|64',
      'Símbolo del cobalto *Co|CO|Cb|C',
    ],
    ['7: picture-left-out'],
  ],
  [
    'quizizz-kinds.csv',
    [
      '¿Qué órgano es este? *Corazón|Hígado|Pulmón|Riñón',
      'Capital de Perú: ___ [typed] Lima|lima',
      'Primos [several] *2|*3|4|6',
    ],
    ['2: picture-left-out'],
  ],
  [
    'question-and-answer.csv',
    [
      '¿Capital de Francia? [typed] París',
      '¿Capital de Perú? [typed] Lima',
      '7x8 [typed] 56',
      'perro [typed] dog',
    ],
  ],
  [
    'gift-kinds.gift',
    [
      'Capital de Perú [typed] Lima',
      '7 por 8 [number ±0] 56',
      'El sol es una estrella *Verdadero|Falso',
      '7: unsupported-type',
    ],
  ],
  [
    'question-column-guessed.csv',
    ['¿Qué río pasa por Zaragoza? Tajo|*Ebro|Duero', '¿Qué río pasa por Toledo? *Tajo|Ebro|Miño'],
    ['1: column-left-out'],
  ],
  [
    'key-on-second-sheet.xlsx',
    [
      '¿Qué río pasa por Zaragoza? Tajo|*Ebro|Duero|Miño',
      '¿Qué río pasa por Toledo? *Tajo|Ebro|Duero|Miño',
    ],
    ['1: key-from-sheet'],
  ],
  [
    'options-with-own-letters.gift',
    ['¿Qué planeta tiene los anillos más visibles? Marte|Venus|*Saturno|Mercurio'],
    ['1: letters-dropped'],
  ],
  [
    'explanation-names-letter.csv',
    ['¿Qué gas toman las plantas para la fotosíntesis? Helio|Neón|Argón|*Dióxido de carbono'],
  ],
  [
    'options-joined-by-dashes.csv',
    ['¿Qué animal da lana? Gallina|*Oveja|Cerdo|Pato', '¿Cuántas patas tiene una araña? 4|6|*8|10'],
    ['1: options-split'],
  ],
  [
    'option-names-others-mid-sentence.csv',
    [
      '¿Qué animales son mamíferos? Ballena|Trucha|Murciélago|*Las alternativas a y c son correctas',
      'Which are mammals? Whale|Trout|Bat|*A mix of a and c',
      '¿Qué números son pares? Dos|Cuatro|Cinco|*Las dos primeras',
    ],
  ],
  [
    'line-breaks-in-code.gift',
    ['¿Qué escribe este programa?\nx = 1\nif x > 5:\n    x = 2\nprint(x) *1|2|5'],
  ],
  [
    'true-false-without-options.csv',
    [
      'La Luna es un planeta. Verdadero|*Falso',
      'El Sol es una estrella. *Verdadero|Falso',
      '4: no-right-answer',
    ],
  ],
  [
    'options-under-question.xlsx',
    ['¿Qué animal da lana? Gallina|*Oveja|Cerdo', '¿Cuál vuela? Búho|Abeja|*Ambas son correctas'],
  ],
  ['superscripts.xlsx', ['What is 2³? *8|6|23', 'A thousand is *10³|10²|10⁴']],
  ['hidden-sheet.xlsx', ['spider', 'volcano']],
  ['chart-sheet.xlsx', ['One? *x|y|z', 'Two? *x|y|z']],
  ['merged-category.xlsx', ['One? *x|y|z', 'Two? *x|y|z', 'Three? *x|y|z']],
  ['open-trivia-url-encoded.json', ["Don't forget that π = 3.14? *New York|Los Angeles|San José"]],
  [
    'gift-with-lettered-lines.gift',
    ['Which holds?\nA. Cats bark\nB. Cats mew Only A|*Only B', 'Two? *a|b', 'Three? *a|b'],
  ],
  ['gift-hash-in-feedback.gift', ['Q one? *right|wrong', 'Q two? a|*b']],
  ['quoted-cell-with-commas-and-break.csv', ['Mean of 1,2,3,4\nis what? *2.5|3', 'Ok? *a|b']],
  ['difficulty-as-decimal.csv', ['Capital of Peru? Cusco|*Lima|Piura', `${FISH}|Ant`]],
  [
    'headerless-category-first.csv',
    ['Capital of Peru? Cusco|*Lima|Piura', `${FISH}|Ant`, `${BIRD}|Ant`],
    ['1: columns-guessed'],
  ],
  [
    'options-are-letters.csv',
    [
      '¿Cuántos lados tiene un hexágono? Cinco|*Seis|Siete',
      '¿Con qué letra se escribe _urro? *b|v',
      '¿Qué vocal falta en c_sa? e|*a|o',
    ],
    ['3: key-as-text', '4: key-as-text'],
  ],
  [
    'starred-answers.txt',
    [
      '¿Cuál es la capital de Perú? Quito|*Lima|La Paz',
      '¿Cuál es la capital de Chile? *Santiago|Asunción|Bogotá',
    ],
  ],
  ['markdown-table.md', ['¿Qué animal ladra? Gato|*Perro', '¿Qué animal maúlla? *Gato|Perro']],
  ['words-with-clues.csv', ['vaca: Animal que da leche', 'huevo: Lo pone la gallina']],
  ['spoilt-by-excel.csv', ['¿Cuánto es dos por dos? 3|*4|5', '2: date-cell', '3: error-cell']],
  [
    'two-columns-of-words.csv',
    ['barco (Con B)', 'vaca (Con V)', 'burro (Con B)', 'vaso (Con V)'],
    ['1: read-as-words', '1: header-guessed', '1: columns-guessed'],
  ],
  [
    'key-v-or-f.csv',
    ['El hielo flota. *Verdadero|Falso', 'La Luna es una estrella. Verdadero|*Falso'],
  ],
])('reads %s', async (name, items, notices = []) => {
  expect(await outline(file(name))).toEqual(items);
  expect(await noticesIn(file(name))).toEqual(notices);
});

it.each([
  ['aiken-note-after-answer.txt', 'explanation', ['Cod live in the sea.', null]],
  ['aiken-words-after-letter.txt', 'explanation', [null, 'it has wings']],
  ['gift-true-false-feedback.gift', 'explanation', [null]],
  ['gift-hash-in-feedback.gift', 'explanation', ['use C# for this', 'see #3']],
  [
    'question-column-guessed.csv',
    'explanation',
    ['El Ebro cruza la ciudad.', 'El Tajo rodea el casco viejo.'],
  ],
  ['gift-category-slash.gift', 'category', ['Input/Output']],
  ['merged-category.xlsx', 'category', ['Maths', 'Maths', 'Maths']],
  ['headerless-category-first.csv', 'category', ['Geography', 'Nature', 'Nature']],
  ['open-trivia-url-encoded.json', 'category', ['Science & Nature']],
  ['difficulty-as-decimal.csv', 'difficulty', [1, 2]],
  ['quizizz-kinds.csv', 'seconds', [20, 30, 45]],
])('%s gives each %s', async (name, field, values) => {
  expect((await packIn(file(name))).items.map((item) => item[field])).toEqual(values);
});

it('gives the questions of options-in-rows.xlsx to mend, as only a colour marks the right ones', async () => {
  expect(await problemIn(file('options-in-rows.xlsx'))).toMatchObject({
    code: 'pack-answers-unmarked',
    skipped: [
      { row: 1, draft: { question: 'Qué animal da lana', answers: ['oveja', 'gallina', 'cerdo'] } },
      { row: 5, draft: { question: 'Qué animal pone huevos', answers: ['vaca', 'pata', 'yegua'] } },
    ],
  });
});
