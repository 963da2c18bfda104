import { defineConfig } from 'vitest/config'

/** These mock a module, or change what one keeps, so each needs a process of its own. */
const STATEFUL_RULES = [
  'cms/src/modules/localization/wording/*.test.ts',
  'cms/src/modules/sales/providers/configured-providers.test.ts',
  'cms/src/operations/connections/try-payments.test.ts',
]

// Unit tests only. The API tests need a running shop: see tests/vitest.config.ts.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'rules',
          include: ['{shared,cms}/src/**/*.test.ts'],
          exclude: STATEFUL_RULES,
          // Loading Payload and the messages afresh for each file would take most of the run.
          isolate: false,
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'node',
          include: [
            ...STATEFUL_RULES,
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
