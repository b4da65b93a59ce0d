import type { Localised } from '@worldcraft/core';

const en = {
  title: 'Keep your progress',
  warning:
    'Safari erases your games and quiz reports after seven days without a visit, as does any browser on an iPhone or iPad. If you add the arcade to your Home Screen, it starts empty. A backup brings everything back.',
  backUp: 'Make a backup',
  dismiss: 'Got it',
};

const es: typeof en = {
  title: 'Conserva tu progreso',
  warning:
    'Safari borra tus partidas e informes si pasas siete días sin entrar, igual que cualquier navegador en un iPhone o iPad. Si añades los juegos a la pantalla de inicio, empiezas de cero. Con una copia de seguridad lo recuperas todo.',
  backUp: 'Hacer una copia',
  dismiss: 'Entendido',
};

export const safariMessages: Localised<typeof en> = { es, en };
