import { defineConfig } from '@playwright/test'
import { freePort } from '../../cli/system/ports'
import journeys from '../playwright.config'

// The helpers read these as they load. A worker reads this file again, and must get the same port.
process.env.UPGRADE_PORT ??= String(await freePort())
Object.assign(process.env, {
  SHOP_URL: `http://localhost:${process.env.UPGRADE_PORT}`,
  OWNER_EMAIL: 'owner@example.com',
  OWNER_PASSWORD: 'owner-password-1',
})

export default defineConfig(journeys, {
  testDir: '.',
  outputDir: '../results/upgrade',
  // It installs the release's packages, and builds both versions.
  timeout: 30 * 60_000,
  use: { baseURL: process.env.SHOP_URL },
})
