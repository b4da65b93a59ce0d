import { type Localised, packMessages } from '@worldcraft/core';

const en = {
  ...packMessages.en,
  title: 'Your own questions and words',
  intro:
    'Bring a spreadsheet, a Kahoot, Blooket or Quizizz file, Moodle’s Aiken or GIFT, Open Trivia DB, or a list of words. It never leaves this device.',
  add: 'Add a pack',
  drop: 'Drop a file here',
  choose: 'Choose a file',
  paste: 'Or paste its contents',
  read: 'Preview',
  templates: 'Templates to fill in',
  kinds: { questions: 'Questions', words: 'Words' },
  pasted: 'My pack',
  unreadable: 'That could not be opened. Choose a file, not a folder.',
  name: 'Name',
  keep: 'Keep this pack',
  kept: (name: string): string => `“${name}” is ready to play.`,
  right: 'Right answer',
  showMore: (left: number): string => `Show more (${left})`,
  packs: 'Packs',
  builtIn: 'Built-in',
  practise: 'Practise',
  export: 'Export as CSV',
};

const es: typeof en = {
  ...packMessages.es,
  title: 'Tus preguntas y palabras',
  intro:
    'Trae una hoja de cálculo, un archivo de Kahoot, Blooket o Quizizz, Aiken o GIFT de Moodle, Open Trivia DB o una lista de palabras. Nunca sale de este dispositivo.',
  add: 'Añadir un paquete',
  drop: 'Suelta aquí un archivo',
  choose: 'Elegir un archivo',
  paste: 'O pega su contenido',
  read: 'Vista previa',
  templates: 'Plantillas para completar',
  kinds: { questions: 'Preguntas', words: 'Palabras' },
  pasted: 'Mi paquete',
  unreadable: 'No se pudo abrir. Elige un archivo, no una carpeta.',
  name: 'Nombre',
  keep: 'Guardar el paquete',
  kept: (name) => `«${name}» está listo para jugar.`,
  right: 'Respuesta correcta',
  showMore: (left) => `Ver más (${left})`,
  packs: 'Paquetes',
  builtIn: 'Incluido',
  practise: 'Practicar',
  export: 'Exportar como CSV',
};

export const packPageMessages: Localised<typeof en> = { es, en };
