import { defineConfig } from '@playwright/test'
import { findBrowser } from '../cli/checks/find-browser'
import { CHROMIUM_FLAGS } from './support/chromium-flags'

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'results',
  // The files share one shop, and some change its settings for a moment.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: process.env.SHOP_URL,
    actionTimeout: 30_000,
    // Without a GPU, drawing each frame of an animation is most of a page's cost.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      // Without a path, Playwright uses its own download.
      executablePath: findBrowser(),
      args: CHROMIUM_FLAGS,
    },
  },
})
