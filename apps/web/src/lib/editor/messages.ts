import type { Localised } from '@worldcraft/core';
import { MAX_TEXT } from '@worldcraft/core/questions';

interface PictureLimits {
  readonly megabytes: number;
  readonly megapixels: number;
}

const en = {
  title: 'Pack editor',
  packs: 'All packs',
  name: 'Name of the pack',
  missing: 'That pack is not on this device',
  missingAdvice: 'It may have been removed, or kept in another browser.',
  undo: 'Undo',
  redo: 'Redo',
  share: 'Share',
  preview: 'Preview',
  previous: 'Previous',
  next: 'Next',
  moveUp: 'Move up',
  moveDown: 'Move down',
  duplicate: 'Duplicate',
  remove: 'Delete',
  search: 'Search',
  noMatch: 'Nothing matches.',
  unfinished: 'Unfinished',
  toFinish: (count: number): string => `${count} to finish`,
  questions: {
    list: 'Questions',
    place: (at: number, count: number): string => `Question ${at} of ${count}`,
    add: 'Add a question',
    empty: 'New question',
    nothingYet: 'There is nothing to play yet. Finish a question that is not a poll.',
  },
  words: {
    list: 'Words',
    place: (at: number, count: number): string => `Word ${at} of ${count}`,
    add: 'Add a word',
    empty: 'New word',
    nothingYet: 'There is nothing to play yet. Write a word first.',
  },
  done: {
    duplicated: 'Duplicated.',
    removed: (place: number): string => `Number ${place} deleted. You can undo it.`,
    moved: (place: number): string => `Moved to place ${place}.`,
  },
  word: 'Word',
  wordHint: 'Type a word, or paste a whole list',
  clue: 'Clue',
  clueHint: 'Optional: a definition or some other help',
  category: 'Category',
  picture: {
    add: 'Picture',
    replace: 'Change the picture',
    remove: 'Remove the picture',
    description: 'Description of the picture',
    descriptionHint: 'For whoever cannot see it',
    drop: 'Drop the picture here',
    missing: 'This device does not have the picture.',
    refused: {
      notPicture: ({ megapixels }: PictureLimits): string =>
        `That is not a picture that can be used. Choose a JPEG, PNG, WebP or GIF of up to ${megapixels} megapixels.`,
      tooBig: ({ megabytes, megapixels }: PictureLimits): string =>
        `That picture is over the limit of ${megabytes} MB or ${megapixels} megapixels. Choose a smaller one.`,
      link: (): string =>
        'Pictures are never fetched from a link. Copy the picture itself, and paste it here.',
    },
  },
  limit: (length: number): string => `${length} of ${MAX_TEXT} characters`,
  textTooLong: `That was not put in: a text can have up to ${MAX_TEXT} characters.`,
  listTooLong: (most: number): string =>
    `That was not put in: a list can have up to ${most} lines.`,
  draft: 'Not played yet:',
  faults: {
    'no-question': 'write the question.',
    'too-few-options': 'write at least two options.',
    'too-many-options': 'it has too many answers for its kind. Remove some.',
    'repeated-option': 'two options are the same.',
    'no-right-answer': 'it needs its right answer.',
    'unknown-right-answer': 'it needs its right answer.',
    'not-a-number': 'the answer must be a number, such as 12 or 3.5.',
    'bad-tolerance': 'the margin must be a number, 0 or more.',
    'too-long': `a text is over ${MAX_TEXT} characters. Shorten it.`,
    'not-a-word': 'a word needs 2 to 30 letters, with no digits or symbols.',
    'repeated-word': 'the word is already in the list.',
    held: 'check it, then change it or accept it.',
  },
  skipped: (row: number): string => `Row ${row} of the file was skipped.`,
  accept: 'Accept as it is',
};

const es: typeof en = {
  title: 'Editor de paquetes',
  packs: 'Todos los paquetes',
  name: 'Nombre del paquete',
  missing: 'Ese paquete no está en este dispositivo',
  missingAdvice: 'Puede que se haya eliminado, o que esté guardado en otro navegador.',
  undo: 'Deshacer',
  redo: 'Rehacer',
  share: 'Compartir',
  preview: 'Vista previa',
  previous: 'Anterior',
  next: 'Siguiente',
  moveUp: 'Subir',
  moveDown: 'Bajar',
  duplicate: 'Duplicar',
  remove: 'Eliminar',
  search: 'Buscar',
  noMatch: 'No hay coincidencias.',
  unfinished: 'Sin terminar',
  toFinish: (count) => `${count} sin terminar`,
  questions: {
    list: 'Preguntas',
    place: (at, count) => `Pregunta ${at} de ${count}`,
    add: 'Añadir pregunta',
    empty: 'Pregunta nueva',
    nothingYet: 'Todavía no hay nada que jugar. Termina una pregunta que no sea una encuesta.',
  },
  words: {
    list: 'Palabras',
    place: (at, count) => `Palabra ${at} de ${count}`,
    add: 'Añadir palabra',
    empty: 'Palabra nueva',
    nothingYet: 'Todavía no hay nada que jugar. Escribe primero una palabra.',
  },
  done: {
    duplicated: 'Duplicada.',
    removed: (place) => `Se eliminó la número ${place}. Puedes deshacerlo.`,
    moved: (place) => `Ahora es la número ${place}.`,
  },
  word: 'Palabra',
  wordHint: 'Escribe una palabra o pega una lista',
  clue: 'Pista',
  clueHint: 'Opcional: una definición u otra ayuda',
  category: 'Categoría',
  picture: {
    add: 'Imagen',
    replace: 'Cambiar la imagen',
    remove: 'Quitar la imagen',
    description: 'Descripción de la imagen',
    descriptionHint: 'Para quien no pueda verla',
    drop: 'Suelta aquí la imagen',
    missing: 'La imagen no está en este dispositivo.',
    refused: {
      notPicture: ({ megapixels }) =>
        `Eso no es una imagen que se pueda usar. Elige un JPEG, PNG, WebP o GIF de hasta ${megapixels} megapíxeles.`,
      tooBig: ({ megabytes, megapixels }) =>
        `Esa imagen pasa del límite de ${megabytes} MB o ${megapixels} megapíxeles. Elige una más pequeña.`,
      link: () => 'Las imágenes nunca se descargan de un enlace. Copia la imagen y pégala aquí.',
    },
  },
  limit: (length) => `${length} de ${MAX_TEXT} caracteres`,
  textTooLong: `No se ha añadido: un texto puede tener hasta ${MAX_TEXT} caracteres.`,
  listTooLong: (most) => `No se ha añadido: una lista puede tener hasta ${most} líneas.`,
  draft: 'Aún no se juega:',
  faults: {
    'no-question': 'escribe la pregunta.',
    'too-few-options': 'escribe al menos dos opciones.',
    'too-many-options': 'tiene demasiadas respuestas para su tipo. Quita alguna.',
    'repeated-option': 'dos opciones son iguales.',
    'no-right-answer': 'falta la respuesta correcta.',
    'unknown-right-answer': 'falta la respuesta correcta.',
    'not-a-number': 'la respuesta debe ser un número, como 12 o 3,5.',
    'bad-tolerance': 'el margen debe ser un número, 0 o mayor.',
    'too-long': `un texto pasa de ${MAX_TEXT} caracteres. Acórtalo.`,
    'not-a-word': 'una palabra debe tener de 2 a 30 letras, sin números ni símbolos.',
    'repeated-word': 'la palabra ya está en la lista.',
    held: 'revísala, y cámbiala o acéptala.',
  },
  skipped: (row) => `Se omitió la fila ${row} del archivo.`,
  accept: 'Aceptarla así',
};

export type EditorMessages = typeof en;

export const editorMessages: Localised<EditorMessages> = { es, en };
