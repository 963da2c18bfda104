import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium, type BrowserContext } from '@playwright/test'
import { findBrowser } from '../../../cli/checks/find-browser'

/** `cart` is all that the browser holds in its storage before it arrives, as JSON. */
export type Visit = { url: string; isIndexed: boolean; cart?: string }

const ONLY_THIS_MACHINE = 'MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1'

/** A new Chromium keeps both cores busy at first, which a page would be blamed for. */
const START_UP_MS = 2000

/** Lends a browser that has cached nothing, and its debugging port. */
export async function inNewBrowser<Result>(
  { url, cart }: Visit,
  measure: (context: BrowserContext, port: number) => Promise<Result>,
): Promise<Result> {
  const profile = await mkdtemp(join(tmpdir(), 'vitrina-browser-'))
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    viewport: null,
    args: [
      '--remote-debugging-port=0',
      `--host-resolver-rules=${ONLY_THIS_MACHINE}`,
      '--disable-gpu',
    ],
  })
  try {
    if (cart) {
      const [page] = context.pages()
      await page.goto(new URL('/robots.txt', url).href)
      await page.evaluate((text) => void Object.assign(localStorage, JSON.parse(text)), cart)
    }
    await sleep(START_UP_MS)
    const port = parseInt(await readFile(join(profile, 'DevToolsActivePort'), 'utf8'))
    return await measure(context, port)
  } finally {
    await context.close()
    await rm(profile, { recursive: true, force: true })
  }
}
