import { shopUrl } from '../support/api'
import { measureLargestPaint } from './pages/largest-paint'
import { runLighthouse, type Audit } from './pages/lighthouse'
import { stageShop } from './pages/stage-shop'
import { table, type Row } from './table'

const RUNS = 3
const SCORES = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 }
const LAYOUT_SHIFT = 0.02
const LARGEST_PAINT_MS = 1300

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]

async function repeat<Result>(measure: () => Promise<Result>): Promise<Result[]> {
  const results: Result[] = []
  while (results.length < RUNS) results.push(await measure())
  return results
}

function summarize(audits: Audit[], paints: number[]) {
  const scores = Object.keys(audits[0].scores).map((category): [string, number] => [
    category,
    median(audits.map(({ scores }) => scores[category])),
  ])
  return {
    scores: Object.fromEntries(scores),
    layoutShift: median(audits.map(({ layoutShift }) => layoutShift)),
    largestPaintMs: median(paints),
    runs: { audits, paints },
  }
}

function rowsOf(name: string, figures: ReturnType<typeof summarize>): Row[] {
  const { scores, layoutShift, largestPaintMs } = figures
  return [
    ...Object.entries(scores).map(([category, score]): Row => {
      const target = SCORES[category as keyof typeof SCORES]
      return [`${name}: ${category}`, `${score}`, `${target}`, score >= target]
    }),
    [
      `${name}: layout shift`,
      layoutShift.toFixed(3),
      `${LAYOUT_SHIFT}`,
      layoutShift < LAYOUT_SHIFT,
    ],
    [
      `${name}: largest paint`,
      `${(largestPaintMs / 1000).toFixed(2)} s`,
      `${LARGEST_PAINT_MS / 1000} s`,
      largestPaintMs < LARGEST_PAINT_MS,
    ],
  ]
}

const { photos, productId, cart } = await stageShop()
const pictures = photos
  ? `${photos} photographs`
  : 'the demo’s drawings, as no photographs were found'
const visits = {
  home: { url: `${shopUrl}/es`, isIndexed: true },
  catalogue: { url: `${shopUrl}/es/products`, isIndexed: true },
  product: { url: `${shopUrl}/es/products/${productId}`, isIndexed: true },
  cart: { url: `${shopUrl}/es/cart`, isIndexed: false, cart },
}

const pages: Record<string, ReturnType<typeof summarize>> = {}
for (const [name, visit] of Object.entries(visits)) {
  console.error(`Measuring the ${name} page`)
  // The first visit only warms the server.
  await measureLargestPaint(visit)
  const paints = await repeat(() => measureLargestPaint(visit))
  pages[name] = summarize(await repeat(() => runLighthouse(visit)), paints)
}

const rows = Object.entries(pages).flatMap(([name, figures]) => rowsOf(name, figures))
console.error(table(`On a phone, median of ${RUNS}, with ${pictures}`, rows))
console.log(JSON.stringify({ photos, pages }, null, 2))
