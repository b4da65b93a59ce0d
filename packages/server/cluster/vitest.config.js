import shared from '@worldcraft/config/vitest';

// These tests need PostgreSQL and nginx, so `npm test` leaves them out. They mostly wait, so their
// files run side by side even on two cores.
export default {
  test: {
    ...shared.test,
    include: ['cluster/*.test.ts'],
    maxWorkers: 3,
    hookTimeout: shared.test.testTimeout,
    expect: { ...shared.test.expect, poll: { timeout: 60_000 } },
  },
};
