import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '~': fileURLToPath(new URL('src', import.meta.url)) } },
  test: {
    name: 'storefront',
    environment: 'jsdom',
    include: ['src/**/*.test.{ts,tsx}'],
    setupFiles: ['src/testing/setup.ts'],
    // Loading Chakra and jsdom afresh for each file would take most of the run.
    isolate: false,
    maxWorkers: 1,
    sequence: { groupOrder: 1 },
    testTimeout: 30_000,
  },
})
