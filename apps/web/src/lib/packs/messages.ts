import { type Localised, packMessages } from '@worldcraft/core';

const en = {
  ...packMessages.en,
  title: 'Your own questions and words',
  intro:
    'Write them here or bring a file, then play them, send them to your class or print them. Nothing leaves this device unless you share it.',
  add: 'Add a pack',
  write: { questions: 'Write questions', words: 'Write a word list' },
  drop: 'Drop a file here',
  accepted: 'Excel, CSV, Kahoot, Blooket, Quizizz, Moodle, Open Trivia DB or a list of words',
  choose: 'Choose a file',
  paste: 'Or paste its contents, or a pack’s link',
  read: 'Preview',
  templates: 'Templates to fill in',
  kinds: { questions: 'Questions', words: 'Words' },
  templateNames: { questions: 'Questions template', words: 'Words template' },
  kept: (name: string): string => `“${name}” is ready to play.`,
  keptUnplayable: (name: string): string => `“${name}” is kept, but has nothing to play yet.`,
  mend: 'Mend the skipped rows',
  packs: 'Packs',
  builtIn: 'Built-in',
  drafts: (count: number): string => (count === 1 ? '1 draft to mend' : `${count} drafts to mend`),
  unplayable: 'Nothing to play yet',
  practise: 'Practise',
  edit: 'Edit',
  share: 'Share',
  more: 'More',
  dictation: { clues: 'Dictation by clues', aloud: 'Dictation read aloud' },
  print: 'Print',
  category: 'Category',
  wholePack: 'The whole pack',
  export: 'Export',
  exportTitle: (name: string): string => `Export “${name}”`,
  format: 'Format',
  formats: { xlsx: 'Excel', csv: 'CSV', json: 'JSON' },
  aboutFormats: {
    xlsx: 'A spreadsheet for Excel, LibreOffice or Google Sheets. You can change it and bring it back.',
    csv: 'A plain table that any spreadsheet opens.',
    json: 'One file with everything, pictures too, to open in the arcade on another device.',
  },
  losesPictures: 'It cannot hold this pack’s pictures.',
  draftsStay: (count: number): string =>
    count === 1
      ? 'The draft is not in the file. Mend it first if you want it there.'
      : `The ${count} drafts are not in the file. Mend them first if you want them there.`,
  download: 'Download',
  notSaved: 'The file could not be made. Check the connection, and try again.',
};

const es: typeof en = {
  ...packMessages.es,
  title: 'Tus preguntas y palabras',
  intro:
    'Escríbelas aquí o trae un archivo, y luego juega, envíalas a tu clase o imprímelas. Nada sale de este dispositivo si no lo compartes.',
  add: 'Añadir un paquete',
  write: { questions: 'Escribir preguntas', words: 'Escribir palabras' },
  drop: 'Suelta aquí un archivo',
  accepted: 'Excel, CSV, Kahoot, Blooket, Quizizz, Moodle, Open Trivia DB o una lista de palabras',
  choose: 'Elegir un archivo',
  paste: 'O pega su contenido, o el enlace de un paquete',
  read: 'Vista previa',
  templates: 'Plantillas para completar',
  kinds: { questions: 'Preguntas', words: 'Palabras' },
  templateNames: { questions: 'Plantilla de preguntas', words: 'Plantilla de palabras' },
  kept: (name) => `«${name}» está listo para jugar.`,
  keptUnplayable: (name) => `«${name}» está guardado, pero aún no tiene nada que jugar.`,
  mend: 'Corregir las filas omitidas',
  packs: 'Paquetes',
  builtIn: 'Incluido',
  drafts: (count) => (count === 1 ? '1 borrador por corregir' : `${count} borradores por corregir`),
  unplayable: 'Aún no se puede jugar',
  practise: 'Practicar',
  edit: 'Editar',
  share: 'Compartir',
  more: 'Más',
  dictation: { clues: 'Dictado con pistas', aloud: 'Dictado en voz alta' },
  print: 'Imprimir',
  category: 'Categoría',
  wholePack: 'Todo el paquete',
  export: 'Exportar',
  exportTitle: (name) => `Exportar «${name}»`,
  format: 'Formato',
  formats: { xlsx: 'Excel', csv: 'CSV', json: 'JSON' },
  aboutFormats: {
    xlsx: 'Una hoja de cálculo para Excel, LibreOffice o Google. Puedes cambiarla y volver a traerla.',
    csv: 'Una tabla sencilla que se abre en cualquier hoja de cálculo.',
    json: 'Un solo archivo con todo, también las imágenes, para abrirlo en el arcade en otro dispositivo.',
  },
  losesPictures: 'No puede guardar las imágenes de este paquete.',
  draftsStay: (count) =>
    count === 1
      ? 'El borrador no va en el archivo. Corrígelo antes si quieres incluirlo.'
      : `Los ${count} borradores no van en el archivo. Corrígelos antes si quieres incluirlos.`,
  download: 'Descargar',
  notSaved: 'No se pudo crear el archivo. Comprueba la conexión e inténtalo otra vez.',
};

export const packPageMessages: Localised<typeof en> = { es, en };
