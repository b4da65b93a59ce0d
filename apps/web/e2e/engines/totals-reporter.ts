import process from 'node:process';
import type { Reporter, Suite } from '@playwright/test/reporter';

/** Ends the output with "N passed, N failed". A test that never ran has failed. */
export default class TotalsReporter implements Reporter {
  #suite: Suite | undefined;

  onBegin(_: unknown, suite: Suite): void {
    this.#suite = suite;
  }

  onEnd(): void {
    const tests = this.#suite?.allTests() ?? [];
    const passed = tests.filter((test) => test.outcome() === 'expected').length;
    process.stdout.write(`${passed} passed, ${tests.length - passed} failed\n`);
  }
}
