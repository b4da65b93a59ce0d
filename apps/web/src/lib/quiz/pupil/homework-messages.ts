import type { Localised } from '@worldcraft/core';

const en = { title: 'Your homework', done: 'Finished' };
const es: typeof en = { title: 'Tus tareas', done: 'Terminada' };

export const homeworkMessages: Localised<typeof en> = { es, en };
