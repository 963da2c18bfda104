/** They start more processes or visit every page, and would take `npm test` past 15 minutes. */
const LONG_TESTS = [
  '**/api/demo.test.ts',
  '**/api/export.test.ts',
  '**/api/jobs.test.ts',
  '**/api/user-command.test.ts',
  '**/e2e/account.spec.ts',
  '**/e2e/every-page.spec.ts',
]

export const leftOut = process.env.SKIP_LONG_TESTS ? LONG_TESTS : []
