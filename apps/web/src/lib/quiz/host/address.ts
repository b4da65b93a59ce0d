import type { QuizSnapshot } from '@worldcraft/core/quiz';
import { isLocalAddress } from '$lib/ui/local-address.ts';

/** Where pupils type the code, and whether only this computer can get there. */
export function joinAddress({ url }: QuizSnapshot): { place: string; isLocal: boolean } {
  const address = new URL(url);
  return { place: `${address.host}/j`, isLocal: isLocalAddress(address) };
}
