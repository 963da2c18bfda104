import { defineConfig } from 'vitest/config'

export default defineConfig({
  root: import.meta.dirname,
  test: {
    name: 'faults',
    include: ['*.test.ts'],
    // One shop at a time, so that the figures are its own.
    fileParallelism: false,
    disableConsoleIntercept: true,
    testTimeout: 420_000,
    hookTimeout: 120_000,
  },
})
