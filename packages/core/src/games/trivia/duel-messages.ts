import { counted, type Localised } from '../../kit/messages.ts';
import type { DuelProgress } from './types.ts';

const en = {
  duel: 'Duel',
  standing: ({ run, done }: DuelProgress, total: number): string =>
    `${run} right, ${done < total ? `${total - done} to go` : 'finished'}`,
};

const es: typeof en = {
  duel: 'Duelo',
  standing: ({ run, done }, total) =>
    `${counted(run, 'acierto', 'aciertos')}, ${done < total ? `${total - done} por responder` : 'ha terminado'}`,
};

/** What a duel's scoreboard says. */
export const duelMessages: Localised<typeof en> = { es, en };
