import type { Localised } from '@worldcraft/core';

const en = {
  flags: {
    badRole: (typed: string, roles: string): string =>
      `--columns has no role "${typed}". Give one of these for each column, in order: ${roles}.`,
    badHeader: '--header must be the number of a row, or none.',
    onlyForFile: (flag: string): string =>
      `${flag} says how to read a file, so it needs the name of one.`,
  },
  notAPackLink:
    'This link carries no pack, and nothing is fetched from the web. Copy all of the link, in quotes, or download the file.',
  settledBy: (flags: string): string => `To settle it, add ${flags}.`,
  or: ' or ',
  sheetName: 'NAME',
  rowNumber: 'ROW',
  text: 'TEXT',
  roleForEach: 'with a role for each column, as in --columns question,option,option,key,-',
  ask: {
    title: 'How should the file be read?',
    keys: {
      letter: 'Letters: A is the first option',
      number: 'Numbers: 1 is the first option',
      index: 'Numbers: 0 is the first option',
      text: "The option's own text",
    },
    example: (question: string): string => `Each choice shows its answer to: ${question}`,
    roles: 'Say what each column holds.',
    read: 'Read it so',
    cancel: 'Cancel',
  },
  layout: {
    title: 'How it was read',
    sheet: (name: string): string => `Sheet: ${name}.`,
    header: (row: number): string => (row === 0 ? 'No header.' : `Header: row ${row}.`),
    separator: (sign: string): string => `Options split at "${sign}".`,
    change: (columns: string): string =>
      `To read it another way, change --columns ${columns} or see --help.`,
    notATable: (flag: string): string => `The file is not a table, so ${flag} was not used.`,
  },
  notices: 'Guessed or left out',
  rows: (list: string): string => `Rows ${list}`,
  moreRows: (count: number): string => `and ${count} more`,
  moreAlike: (count: number): string => `...and ${count} more like these. --json lists them all.`,
  checkIt: (command: string): string => `To see how it was read: ${command}`,
  inGame: 'Parts of the file were guessed or left out. /help says which.',
};

const es: typeof en = {
  flags: {
    badRole: (typed, roles) =>
      `--columns no admite "${typed}". Indica uno de estos valores por columna, en orden: ${roles}.`,
    badHeader: '--header debe ser el número de una fila, o none si no hay encabezado.',
    onlyForFile: (flag) =>
      `${flag} indica cómo leer un archivo, así que necesita el nombre de uno.`,
  },
  notAPackLink:
    'Este enlace no lleva ningún paquete, y no se descarga nada de la web. Cópialo entero, entre comillas, o descarga el archivo.',
  settledBy: (flags) => `Para resolverlo, añade ${flags}.`,
  or: ' o ',
  sheetName: 'NOMBRE',
  rowNumber: 'FILA',
  text: 'TEXTO',
  roleForEach: 'con lo que contiene cada columna, como en --columns question,option,option,key,-',
  ask: {
    title: '¿Cómo se lee el archivo?',
    keys: {
      letter: 'Letras: A es la primera opción',
      number: 'Números: 1 es la primera opción',
      index: 'Números: 0 es la primera opción',
      text: 'El texto de la opción',
    },
    example: (question) => `Junto a cada forma está su respuesta a: ${question}`,
    roles: 'Indica qué contiene cada columna.',
    read: 'Leerlo así',
    cancel: 'Cancelar',
  },
  layout: {
    title: 'Cómo se ha leído',
    sheet: (name) => `Hoja: ${name}.`,
    header: (row) => (row === 0 ? 'Sin encabezado.' : `Encabezado: fila ${row}.`),
    separator: (sign) => `Opciones separadas por "${sign}".`,
    change: (columns) =>
      `Para leerlo de otra forma, cambia --columns ${columns} o consulta --help.`,
    notATable: (flag) => `El archivo no es una tabla, así que no se ha usado ${flag}.`,
  },
  notices: 'Deducido u omitido',
  rows: (list) => `Filas ${list}`,
  moreRows: (count) => `y ${count} más`,
  moreAlike: (count) => `...y ${count} más por el estilo. --json da la lista entera.`,
  checkIt: (command) => `Para ver cómo se ha leído: ${command}`,
  inGame: 'Hay partes del archivo deducidas u omitidas. /ayuda dice cuáles.',
};

/** What is said about reading a file. Only the commands that read one load it. */
export const readingMessages: Localised<typeof en> = { es, en };
