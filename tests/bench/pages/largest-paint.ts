import { inNewBrowser, type Visit } from './visit'

/** The phone that Lighthouse emulates. */
const PHONE = { width: 412, height: 823, deviceScaleFactor: 1.75, mobile: true }

/** Chrome's "Slow 4G": 1.6 Mbit/s and 150 ms, corrected for being applied to each request. */
const SLOW_4G = {
  offline: false,
  latency: 150 * 3.75,
  downloadThroughput: (1_600_000 / 8) * 0.9,
  uploadThroughput: (750_000 / 8) * 0.9,
}

const SETTLE_MS = 500

/** Milliseconds until the largest paint, on a line and a processor that really are slowed. */
export function measureLargestPaint(visit: Visit): Promise<number> {
  return inNewBrowser(visit, async (context) => {
    const [page] = context.pages()
    const devtools = await context.newCDPSession(page)
    await devtools.send('Emulation.setDeviceMetricsOverride', PHONE)
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
    await devtools.send('Network.enable')
    await devtools.send('Network.emulateNetworkConditions', SLOW_4G)

    const response = await page.goto(visit.url, { waitUntil: 'networkidle' })
    if (!response?.ok()) throw new Error(`${visit.url} answered ${response?.status()}`)
    // The line can fall quiet while scripts start, and the cart's picture comes only after them.
    await page.waitForFunction(
      () => document.querySelector<HTMLImageElement>('main img')?.naturalWidth,
    )
    await page.waitForTimeout(SETTLE_MS)
    return page.evaluate(
      () =>
        new Promise<number>((resolve) => {
          new PerformanceObserver((paints) => {
            resolve(Math.round(Math.max(...paints.getEntries().map((paint) => paint.startTime))))
          }).observe({ type: 'largest-contentful-paint', buffered: true })
        }),
    )
  })
}
