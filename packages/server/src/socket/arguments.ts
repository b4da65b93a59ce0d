import type { Result } from '@worldcraft/core';
import { MOST_QUESTIONS, readRequest, type ServerRequests } from '@worldcraft/core/rooms';
import { type Refusal, refusal } from '../refusals.ts';

const NAMES: Readonly<Record<keyof ServerRequests, true>> = {
  create: true,
  join: true,
  look: true,
  act: true,
  transfer: true,
  report: true,
};
const PROTOTYPE_KEYS = new Set(['__proto__', 'constructor', 'prototype']);
/** Far deeper than any request. */
const DEEPEST = 6;
/** The longest list in any request is a quiz's questions. */
const WIDEST = MOST_QUESTIONS;
const LONGEST_PATH = 200;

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

/**
 * The path to the first part of a value that is not JSON of a modest shape, such as a binary part or
 * a key of a prototype's.
 */
function findOddPart(value: unknown, depth: number): string[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const isList = Array.isArray(value);
  if (depth === DEEPEST || !(isList || Object.getPrototypeOf(value) === Object.prototype))
    return [];
  if ((isList ? value : Object.keys(value)).length > WIDEST) return [];
  for (const [key, part] of Object.entries(value)) {
    const path = PROTOTYPE_KEYS.has(key) ? [] : findOddPart(part, depth + 1);
    if (path) return [key, ...path];
  }
  return undefined;
}

function invalid(path: readonly string[] = []): Refusal {
  return refusal({ code: 'invalid', params: { field: path.join('.').slice(0, LONGEST_PATH) } });
}

/** Reads an event's name and what came with it, but for its acknowledgement. */
export function readArguments(name: unknown, values: readonly unknown[]): Result<Request> {
  if (!isRequestName(name) || values.length > 1) return invalid();
  // A report asks nothing, so it can do without a body.
  const body = values[0] ?? (name === 'report' ? {} : null);
  const odd = findOddPart(body, 0);
  if (odd) return invalid(odd);
  const read = readRequest(name, body);
  return read.ok ? { ok: true, value: { name, data: read.value } as Request } : read;
}
