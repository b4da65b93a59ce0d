import type { Localised } from '@worldcraft/core';

const en = {
  defaultNames: { questions: 'My questions', words: 'My words' },
  status: {
    untouched: 'Saves as you type',
    saving: 'Saving…',
    saved: 'Saved',
    failed: 'Not saved',
  },
  savedAs: (name: string): string => `For now it is called “${name}”.`,
  failure: {
    full: 'This device has no space left, so your latest changes are not saved.',
    blocked: 'This browser is not letting the arcade save your latest changes.',
  },
  journalled: 'They are still here, and will be after a reload. Download a copy to be safe.',
  notJournalled: 'They are only on this page. Download a copy before you leave it.',
  retry: 'Try again',
  download: 'Download a copy',
  leave: { title: 'Leave without saving?', stay: 'Stay', go: 'Leave' },
  forked: (name: string): string =>
    `This pack was also changed in another tab. Both have been kept: this one is now “${name}”.`,
  openOther: 'Open the other',
  changed: 'This pack was changed in another tab. This is the latest version.',
  keepEarlier: 'Keep mine as a copy',
  removed: 'This pack has been removed from this device. It is only on this page now.',
  restore: 'Keep it',
  unsaved: (name: string): string => `“${name}” has changes that could not be saved.`,
  open: 'Open',
};

const es: typeof en = {
  defaultNames: { questions: 'Mis preguntas', words: 'Mis palabras' },
  status: {
    untouched: 'Se guarda solo',
    saving: 'Guardando…',
    saved: 'Guardado',
    failed: 'Sin guardar',
  },
  savedAs: (name) => `Por ahora se llama «${name}».`,
  failure: {
    full: 'No queda espacio en este dispositivo, así que tus últimos cambios no se han guardado.',
    blocked: 'Este navegador no permite guardar tus últimos cambios.',
  },
  journalled: 'Siguen aquí, aunque recargues la página. Descarga una copia por si acaso.',
  notJournalled: 'Solo están en esta página. Descarga una copia antes de salir.',
  retry: 'Reintentar',
  download: 'Descargar una copia',
  leave: { title: '¿Salir sin guardar?', stay: 'Quedarme', go: 'Salir' },
  forked: (name) =>
    `Este paquete también cambió en otra pestaña. Se han guardado los dos: este es ahora «${name}».`,
  openOther: 'Abrir el otro',
  changed: 'Este paquete cambió en otra pestaña. Esta es la última versión.',
  keepEarlier: 'Guardar la mía como copia',
  removed: 'Este paquete se ha eliminado de este dispositivo. Ya solo está en esta página.',
  restore: 'Conservarlo',
  unsaved: (name) => `«${name}» tiene cambios que no se pudieron guardar.`,
  open: 'Abrir',
};

export const savingMessages: Localised<typeof en> = { es, en };
