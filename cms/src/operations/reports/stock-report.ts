import { textIn } from '@vitrina/shared/i18n/locales'
import type { ReportRow } from '@vitrina/shared/operations/report-views'
import type { PayloadRequest } from 'payload'
import { currentCatalog } from '../../modules/catalog/live/follow-catalog'
import { NEWEST_FIRST } from '../../modules/catalog/live/listing-order'
import { findCosts, sumMovements } from '../../modules/catalog/store/stock-figures'
import { during, type Span } from '../../modules/sales/store/book-figures'
import { languageOf } from '../../platform/http/language'
import { addByName } from './report-table'

/** The units at the period's end, of the products that the shop has today, at today's costs and prices. */
export async function stockRows(req: PayloadRequest, span: Span): Promise<ReportRow[]> {
  const [catalog, costs, since] = await Promise.all([
    currentCatalog(req.payload),
    findCosts(req.payload),
    sumMovements(req, [{ since: during(span).$lt }]),
  ])
  const rows = catalog.inOrder(NEWEST_FIRST).flatMap(({ category, variants }) =>
    variants.map(({ id, stock, price }) => {
      const [units, cost] = [(stock ?? 0) - (since.get(id) ?? 0), costs.get(id)]
      return {
        ...{ name: textIn(languageOf(req), category.name), units },
        ...{ atPrice: units * price, atCost: units * (cost ?? 0) },
        uncostedUnits: cost === undefined ? units : 0,
      }
    }),
  )
  return addByName(rows)
}
