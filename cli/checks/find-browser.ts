import { findProgram, isProgram } from '../system/find-program'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']
const MACOS_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'

/** Chrome or Chromium from CHROME_PATH, else from PATH, else where macOS keeps it. */
export function findBrowser(): string | undefined {
  return process.env.CHROME_PATH || findProgram(NAMES) || [MACOS_CHROME].find(isProgram)
}
