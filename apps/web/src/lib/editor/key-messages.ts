import type { Localised } from '@worldcraft/core';

const en = {
  title: 'Keys',
  all: 'All keys',
  names: {
    Enter: 'Enter',
    Shift: 'Shift',
    Backspace: 'Backspace',
    Delete: 'Delete',
    PageUp: 'Page Up',
    PageDown: 'Page Down',
  } as Readonly<Record<string, string>>,
  actions: {
    next: 'Go on',
    nextWord: 'Next word',
    clue: 'Its clue',
    lineBreak: 'Line break',
    mark: 'After the options, mark the right one',
    option: 'Next option, or another',
    kind: 'From the question, go to its kind',
    explanation: 'Explanation, time and points',
    add: 'Add another',
    browse: 'Previous, next',
    move: 'Move it up or down',
    duplicate: 'Duplicate',
    removeEmpty: 'Remove it, if it is empty',
    remove: 'In the list, delete',
    picture: 'Paste a picture or a list',
    list: 'Paste a list',
    undo: 'Undo',
    redo: 'Redo',
  },
};

const es: typeof en = {
  title: 'Teclas',
  all: 'Todas las teclas',
  names: {
    Enter: 'Intro',
    Shift: 'Mayús',
    Backspace: 'Retroceso',
    Delete: 'Supr',
    PageUp: 'Re Pág',
    PageDown: 'Av Pág',
  },
  actions: {
    next: 'Seguir',
    nextWord: 'Siguiente palabra',
    clue: 'Su pista',
    lineBreak: 'Salto de línea',
    mark: 'Tras las opciones, marcar la correcta',
    option: 'Siguiente opción, u otra más',
    kind: 'Desde la pregunta, ir a su tipo',
    explanation: 'Explicación, tiempo y puntos',
    add: 'Añadir otra',
    browse: 'Anterior, siguiente',
    move: 'Subirla o bajarla',
    duplicate: 'Duplicar',
    removeEmpty: 'Quitarla, si está vacía',
    remove: 'En la lista, eliminar',
    picture: 'Pegar una imagen o una lista',
    list: 'Pegar una lista',
    undo: 'Deshacer',
    redo: 'Rehacer',
  },
};

export const keyMessages: Localised<typeof en> = { es, en };
