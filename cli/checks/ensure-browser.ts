import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { readIfPresent } from '../bootstrap/fingerprint.js'
import { ROOT } from '../bootstrap/paths.js'
import { describeError, Failure } from '../system/failure'
import { isProgram } from '../system/find-program'
import { report, step } from '../system/progress'
import { run } from '../system/run'
import { findBrowser } from './find-browser'

/** Ubuntu's package of the same name only points at a snap, hence the test for Debian itself. */
function canUseDebianPackage(isRoot: boolean): boolean {
  const isDebian = /^ID=debian$/m.test(readIfPresent('/etc/os-release') ?? '')
  return isDebian && (isRoot || spawnSync('sudo', ['-n', 'true']).status === 0)
}

function installDebianPackage(isRoot: boolean): Promise<void> {
  // Waits for the package lock, which a new machine's own updates often hold.
  const apt = 'DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=180'
  const script = `${apt} update; ${apt} install --yes --no-install-recommends chromium`
  return run({
    name: 'apt-get',
    command: isRoot ? ['sh', '-c', script] : ['sudo', '-n', 'sh', '-c', script],
    cwd: ROOT,
    env: process.env,
  })
}

function installPlaywrightBrowser(): Promise<void> {
  return run({
    name: "Playwright's download (CHROME_PATH can name a browser instead)",
    command: ['node_modules/.bin/playwright', 'install', '--only-shell', 'chromium'],
    cwd: path.join(ROOT, 'tests'),
    env: process.env,
  })
}

export async function ensureBrowser(): Promise<void> {
  const browser = findBrowser()
  if (browser && !isProgram(browser)) {
    throw new Failure(`CHROME_PATH names ${browser}, which is not a program: correct or unset it.`)
  }
  if (browser) return

  await step('Installing Chromium', async () => {
    const isRoot = process.getuid?.() === 0
    if (canUseDebianPackage(isRoot)) {
      await installDebianPackage(isRoot).catch((error) => report(describeError(error)))
    }
    if (!findBrowser()) await installPlaywrightBrowser()
  })
}
