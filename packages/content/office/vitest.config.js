import shared from '@worldcraft/config/vitest';

// These tests need LibreOffice, so `npm test` leaves them out.
export default { test: { ...shared.test, include: ['office/*.test.ts'] } };
