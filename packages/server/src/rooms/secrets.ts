// A room's secrets are worked out from its salt and a request's id, so that a request that is sent
// again gets the same answer, and none of them need be stored.
import { createHmac, hash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { Random, seededRandom } from '@worldcraft/core';
import { drawCode, tidyCode } from '@worldcraft/core/rooms';

const RANDOM_RANGE = 2 ** 47;
/** 96 bits, as a room keeps one for every move. */
const REQUEST_HASH_LENGTH = 16;

export const secureRandom = new Random(() => randomInt(RANDOM_RANGE) / RANDOM_RANGE);

function derive(salt: string, purpose: string, text: string): string {
  return createHmac('sha256', salt).update(`${purpose}/${text}`).digest('base64url');
}

export function drawSalt(): string {
  return randomBytes(24).toString('base64url');
}

export function tokenFor(salt: string, id: string): string {
  return derive(salt, 'token', id);
}

/** All that is stored of a token. */
export function keyOf(token: string): string {
  return hash('sha256', token, 'base64url');
}

export function transferCodeFor(salt: string, seat: number, id: string): string {
  return drawCode(seededRandom(derive(salt, `transfer/${seat}`, id)));
}

export function hashTransferCode(salt: string, typed: string): string {
  return derive(salt, 'offer', tidyCode(typed));
}

/** Finds a room again by the id that created it. */
export function hashCreation(id: string): string {
  return hash('sha256', `create/${id}`, 'base64url');
}

/** By seat, so that neither can use up the other's ids. */
export function hashRequest(name: 'act' | 'transfer', seat: number, id: string): string {
  return hash('sha256', `${name}/${seat}/${id}`, 'base64url').slice(0, REQUEST_HASH_LENGTH);
}

/** It takes as long wherever the two differ. */
export function isSameSecret(a: string, b: string): boolean {
  return timingSafeEqual(hash('sha256', a, 'buffer'), hash('sha256', b, 'buffer'));
}
