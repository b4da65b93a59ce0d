import { redirect } from '@sveltejs/kit';
import { readInvitation } from '@worldcraft/core/online';
import { resolve } from '$app/paths';
import { roomPath } from '$lib/online/address.ts';

type Join =
  | { readonly form: typeof import('$lib/online/inviting/CodePage.svelte') }
  | { readonly typed: string; readonly hub: typeof import('$lib/online/inviting/Hub.svelte') }
  | { readonly code: string; readonly door: typeof import('$lib/online/entering/Door.svelte') };

/** Enough to show what was wrong with a code. */
const LONGEST_SHOWN = 40;

export async function load({ url }: { url: URL }): Promise<Join> {
  const given = url.searchParams.get('code');
  if (given === '') return { form: await import('$lib/online/inviting/CodePage.svelte') };
  const typed = (given ?? '').slice(0, LONGEST_SHOWN);
  const { code, transfer } = readInvitation(typed) ?? {};
  if (!code) return { typed, hub: await import('$lib/online/inviting/Hub.svelte') };
  if (transfer) redirect(307, resolve(roomPath(code, transfer)));
  return { code, door: await import('$lib/online/entering/Door.svelte') };
}
