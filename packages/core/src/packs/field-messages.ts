import type { Localised } from '../kit/messages.ts';

const en = { pack: 'Pack', builtIn: 'Built-in' };

const es: typeof en = { pack: 'Paquete', builtIn: 'El incluido' };

export const packFieldMessages: Localised<typeof en> = { es, en };
