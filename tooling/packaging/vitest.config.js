import shared from '@worldcraft/config/vitest';
import { mergeConfig } from 'vitest/config';

// An install from git downloads and builds, so the guard against hangs is far off.
export default mergeConfig(shared, {
  test: { globalSetup: 'test/support/pack.ts', hookTimeout: 900_000 },
});
