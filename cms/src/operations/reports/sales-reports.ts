import { textIn } from '@vitrina/shared/i18n/locales'
import type { ReportRow } from '@vitrina/shared/operations/report-views'
import { NO_PRODUCT } from '@vitrina/shared/sales/custom-items'
import type { PayloadRequest } from 'payload'
import { currentCatalog } from '../../modules/catalog/live/follow-catalog'
import {
  sumDiscounts,
  sumGoods,
  sumReturns,
  sumSales,
  type Span,
} from '../../modules/sales/store/book-figures'
import { languageOf, say } from '../../platform/http/language'
import { periodSales, productNames, salesIn } from './period-sales'
import { addByName } from './report-table'

// The `sales` of each one's rows add up to the dashboard's.

type Rows = Promise<ReportRow[]>

export async function channelRows(req: PayloadRequest, span: Span): Rows {
  const { origins } = await periodSales(req, span)
  return addByName(
    origins.map(({ channel, sales, orders }) => ({
      ...{ name: say(req, `channel.${channel}`), sales, orders },
    })),
  )
}

export async function sourceRows(req: PayloadRequest, span: Span): Rows {
  const { origins } = await periodSales(req, span)
  const [direct, byStaff] = [say(req, 'origin.direct'), say(req, 'report.row.byStaff')]
  return addByName(
    origins.map(({ channel, source, sales, orders }) => ({
      ...{ name: channel === 'shop' ? (source ?? direct) : byStaff, sales, orders },
    })),
  )
}

/** Shipping is what the goods leave of the sales. */
async function withShipping(
  req: PayloadRequest,
  span: Span,
  goods: Promise<(ReportRow & { sales: number })[]>,
): Rows {
  const [rows, all] = await Promise.all([goods, sumSales(req.payload, span)])
  return [...rows, { name: say(req, 'report.row.shipping'), sales: salesIn(all) - salesIn(rows) }]
}

/** Two products may have one name, and stay two rows. */
async function named<Amounts>(
  req: PayloadRequest,
  span: Span,
  goods: Promise<(Amounts & { _id: number })[]>,
): Promise<(Amounts & { name: string })[]> {
  const sold = await goods
  const numbers = sold.map(({ _id }) => _id).filter((number) => number !== NO_PRODUCT)
  const names = await productNames(req, span, numbers)
  return sold.map((row) => ({ ...row, name: names.get(row._id) ?? say(req, 'report.row.custom') }))
}

export function productRows(req: PayloadRequest, span: Span): Rows {
  const goods = sumGoods(req.payload, span, 'productId', ['sales', 'units'])
  return withShipping(req, span, named(req, span, goods))
}

export function marginRows(req: PayloadRequest, span: Span): Rows {
  const goods = sumGoods(req.payload, span, 'productId', ['sales', 'costed', 'net', 'cost'])
  const rows = named(req, span, goods).then((products) =>
    products.map(({ name, sales, costed, net, cost }) => ({
      ...{ name, sales, uncosted: sales - costed },
      ...((costed || cost) && { net, cost, margin: net - cost }),
    })),
  )
  return withShipping(req, span, rows)
}

/** As the catalogue is today, so a category that was renamed or merged is one row. */
export async function categoryRows(req: PayloadRequest, span: Span): Rows {
  const catalog = await currentCatalog(req.payload)
  const [custom, gone] = [say(req, 'report.row.custom'), say(req, 'report.row.gone')]
  const nameOf = (number: number): string =>
    textIn(languageOf(req), catalog.get(number)?.category.name) ||
    (number === NO_PRODUCT ? custom : gone)
  const rows = sumGoods(req.payload, span, 'productId', ['sales', 'units']).then((goods) =>
    goods.map((row) => ({ ...row, name: nameOf(row._id) })),
  )
  return addByName(await withShipping(req, span, rows))
}

export async function sizeRows(req: PayloadRequest, span: Span): Rows {
  const catalog = await currentCatalog(req.payload)
  const none = say(req, 'report.row.noSize')
  function sizeOf(variantId: string): string {
    const listing = catalog.withId(variantId)
    const key = listing?.variants.find(({ id }) => id === variantId)?.options.size
    const sizes = listing?.options.find((option) => option.key === 'size')?.values
    return textIn(languageOf(req), sizes?.find((size) => size.key === key)?.label) || none
  }
  const rows = sumGoods(req.payload, span, 'variantId', ['sales', 'units']).then((goods) =>
    goods.map((row) => ({ ...row, name: sizeOf(row._id) })),
  )
  return addByName(await withShipping(req, span, rows))
}

export async function returnRows(req: PayloadRequest, span: Span): Rows {
  return (await sumReturns(req.payload, span)).map(({ _id: reason, units, amount }) => ({
    name: say(req, reason ? `returnReason.${reason}` : 'report.row.noReason'),
    ...{ units, returned: amount },
  }))
}

export async function discountRows(req: PayloadRequest, span: Span): Rows {
  const rows = (await sumDiscounts(req.payload, span)).map(({ _id, sales, discount }) => {
    const promotion = textIn(languageOf(req), _id.promotion)
    const kinds = [promotion, _id.code, _id.isManual && say(req, 'report.row.manual')].filter(
      Boolean,
    )
    return { name: kinds.join(' + ') || say(req, 'report.row.noDiscount'), sales, discount }
  })
  return addByName(rows)
}
