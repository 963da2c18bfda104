import lighthouse from 'lighthouse'
import { inNewBrowser, type Visit } from './visit'

/** The timings are Lighthouse's simulation, and say where a score was lost. */
export type Audit = {
  scores: Record<string, number>
  layoutShift: number
  firstPaintMs: number
  largestPaintMs: number
  blockingMs: number
}

/** With Lighthouse's own settings, which are a phone's. */
export function runLighthouse(visit: Visit): Promise<Audit> {
  return inNewBrowser(visit, async (_context, port) => {
    const onlyCategories = ['performance', 'accessibility', 'best-practices']
    if (visit.isIndexed) onlyCategories.push('seo')
    const report = (await lighthouse(visit.url, { port, onlyCategories }))?.lhr
    if (!report || report.runtimeError)
      throw new Error(`Lighthouse failed on ${visit.url}: ${report?.runtimeError?.message}`)

    const figure = (audit: string) => report.audits[audit].numericValue ?? NaN
    return {
      scores: Object.fromEntries(
        Object.values(report.categories).map(({ id, score }) => [
          id,
          Math.round(100 * (score ?? 0)),
        ]),
      ),
      layoutShift: figure('cumulative-layout-shift'),
      firstPaintMs: Math.round(figure('first-contentful-paint')),
      largestPaintMs: Math.round(figure('largest-contentful-paint')),
      blockingMs: Math.round(figure('total-blocking-time')),
    }
  })
}
