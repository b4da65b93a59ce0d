import type { Localised } from '../kit/messages.ts';

const en = {
  rivals: { human: 'Same screen', online: 'A friend online' },
  alone: 'On my own',
  name: 'Your name',
  nameNeeded: 'Type your name, so that your friend knows who is inviting them.',
  clock: 'Time for each move',
  clocks: {
    none: 'No limit',
    15: '15 seconds',
    30: '30 seconds',
    60: '1 minute',
    300: '5 minutes',
    86_400: '1 day',
    259_200: '3 days',
  },
};

const es: typeof en = {
  rivals: { human: 'Misma pantalla', online: 'Alguien en línea' },
  alone: 'Sin rival',
  name: 'Tu nombre',
  nameNeeded: 'Escribe tu nombre, para que la otra persona sepa quién la invita.',
  clock: 'Tiempo por jugada',
  clocks: {
    none: 'Sin límite',
    15: '15 segundos',
    30: '30 segundos',
    60: '1 minuto',
    300: '5 minutos',
    86_400: '1 día',
    259_200: '3 días',
  },
};

export const onlineFormMessages: Localised<typeof en> = { es, en };
