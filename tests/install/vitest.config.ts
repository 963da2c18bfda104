import { defineConfig } from 'vitest/config'

export default defineConfig({
  root: import.meta.dirname,
  // Each test installs every package and builds both apps.
  test: { name: 'install', testTimeout: 20 * 60_000, hookTimeout: 120_000 },
})
