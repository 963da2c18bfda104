import { defineConfig } from 'vitest/config'

// Unit tests only. The API tests need a running shop: see tests/vitest.config.ts.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'node',
          include: [
            '{shared,cms}/src/**/*.test.ts',
            'cli/**/*.test.ts',
            'tests/lint/*.test.ts',
            'tests/support/fakes/*.test.ts',
            'storefront/server/**/*.test.ts',
          ],
          testTimeout: 60_000,
        },
      },
      'storefront/vitest.config.*',
    ],
  },
})
