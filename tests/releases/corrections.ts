import { expect } from 'vitest'

// Recorded answers that no longer hold, and what does. A record itself is never edited.

function correctOrderRow(row) {
  if (row.Estado === 'En preparación' && /pendiente|fallido/.test(row.Pago))
    return { ...row, Estado: 'Apartado' }
  if (row.Status === 'Processing' && /Awaiting|failed/.test(row.Payment))
    return { ...row, Status: 'On hold' }
  if (row.Customer === 'Venta de mostrador') return { ...row, Customer: 'Counter sale' }
  return row.Customer === 'Anónimo' ? { ...row, Customer: 'Anonymous' } : row
}

const SLUGS = { 1: 'blusa-de-algodon', 2: 'jarron', 4: 'falda-de-prueba', 5: 'vela-de-prueba' }

function bySlug(answer) {
  const text = JSON.stringify(answer)
  return JSON.parse(text.replace(/\/products\/(\d+)/g, (_, number) => `/products/${SLUGS[number]}`))
}

/** Prices that the owner had typed did not count while they were the demo's $99 and $189. */
function withShippingSetUp(answer) {
  if (!answer.body?.setup) return answer
  const corrected = structuredClone(answer)
  corrected.body.setup.done.shipping = true
  return corrected
}

/** Its sales had two orders of $890 that were paid and then cancelled. */
function withoutCancelledSales(answer) {
  if (!answer.body?.figures) return answer
  const corrected = structuredClone(answer)
  const { figures, chart } = corrected.body
  for (const sum of [figures, chart.bars.find(({ sales }) => sales > 0)]) sum.sales -= 2 * 890_00
  return corrected
}

/** Their buyers had spent that too, on no order. */
function withoutCancelledSpending(answer) {
  return JSON.parse(JSON.stringify(answer), (_, value) =>
    value?.orders === 0 && value.spent === 890_00 ? { ...value, spent: 0 } : value,
  )
}

/** There are more providers to connect than there were. */
function withLaterProviders(answer) {
  if (!answer.body?.providers) return answer
  const providers = [...answer.body.providers, { name: 'mercado-pago', connected: false }]
  return { ...answer, body: { ...answer.body, providers } }
}

export function corrected({ path }, recorded) {
  const answer = withLaterProviders(withoutCancelledSales(withShippingSetUp(recorded)))
  // A product's canonical address had its number.
  if (/^\/(sitemap\.xml|e[sn]\/(feed\.xml|products\/\d+))$/.test(path)) return bySlug(answer)
  // It called unpaid orders "Processing", and wrote its words for no name in the order's language.
  if (path.startsWith('/api/staff/order-export'))
    return { ...answer, body: answer.body.map(correctOrderRow) }
  if (path.startsWith('/api/staff/customers')) return withoutCancelledSpending(answer)
  // A column may be mapped to more fields than it could then.
  if (path === '/api/staff/imports/preview') {
    const fields = expect.arrayContaining(answer.body.fields)
    return { ...answer, body: { ...answer.body, fields } }
  }
  // The recorded shop had no backup, and an upgrade begins with one.
  if (answer.body?.backups?.last === null) {
    const last = expect.objectContaining({ file: expect.stringContaining('before-upgrade') })
    return { ...answer, body: { ...answer.body, backups: { ...answer.body.backups, last } } }
  }
  return answer
}
