import type { Problem } from '@worldcraft/core';
import type { WireProblem } from '@worldcraft/core/rooms';

export interface Refusal {
  readonly ok: false;
  readonly problem: Problem;
}

export function refusal(problem: Problem): Refusal {
  return { ok: false, problem };
}

export function refuse(code: Exclude<WireProblem['code'], 'invalid' | 'protocol'>): Refusal {
  return refusal({ code, params: {} });
}
