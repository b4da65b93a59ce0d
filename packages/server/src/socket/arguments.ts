import type { Result } from '@worldcraft/core';
import { readRequest, type ServerRequests } from '@worldcraft/core/rooms';
import { refusal } from '../refusals.ts';

const NAMES: Readonly<Record<keyof ServerRequests, true>> = {
  create: true,
  join: true,
  look: true,
  act: true,
  transfer: true,
  report: true,
};
const PROTOTYPE_KEYS = new Set(['__proto__', 'constructor', 'prototype']);
/** Both are far more than any request needs. */
const DEEPEST = 6;
const WIDEST = 200;

/** A checked request. */
export type Request = {
  [Name in keyof ServerRequests]: {
    readonly name: Name;
    readonly data: ServerRequests[Name]['sends'];
  };
}[keyof ServerRequests];

export function isRequestName(name: unknown): name is keyof ServerRequests {
  return typeof name === 'string' && Object.hasOwn(NAMES, name);
}

/** Whether a value is JSON of a modest shape, with no binary part and no key of a prototype's. */
function isPlain(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (depth === DEEPEST) return false;
  if (Array.isArray(value))
    return value.length <= WIDEST && value.every((item) => isPlain(item, depth + 1));
  if (Object.getPrototypeOf(value) !== Object.prototype) return false;
  const keys = Object.keys(value);
  const fields = value as Record<string, unknown>;
  return (
    keys.length <= WIDEST &&
    keys.every((key) => !PROTOTYPE_KEYS.has(key) && isPlain(fields[key], depth + 1))
  );
}

/** Reads an event's name and what came with it, but for its acknowledgement. */
export function readArguments(name: unknown, values: readonly unknown[]): Result<Request> {
  if (!isRequestName(name) || values.length !== 1 || !isPlain(values[0], 0))
    return refusal({ code: 'invalid', params: { field: '' } });
  const read = readRequest(name, values[0]);
  return read.ok ? { ok: true, value: { name, data: read.value } as Request } : read;
}
