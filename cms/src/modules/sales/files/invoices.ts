import { mapValues } from '@vitrina/shared/platform/map-values'
import {
  invoiceOf,
  invoiceSchema,
  typedInvoiceSchema,
  type Invoice,
} from '@vitrina/shared/sales/invoice-schema'
import type { OrderFileKind } from '@vitrina/shared/sales/order-files'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Order } from '../../../payload-types'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { parse } from '../../../platform/http/request-input'
import { buyerMay } from '../orders/buyer-may'
import { amendOrder, moveOrder, withOrder, type Changes } from '../orders/move-order'
import { deleteFilesExcept } from '../store/order-files'
import { isPdf, keepFile, readUpload, type FileRow } from './order-files'

// The shop doesn't issue invoices: it keeps the request, and hands over what the accountant made.

export const invoiceRequestSchema = z.object({ invoice: typedInvoiceSchema })

/** `seenInvoice` is the request that it was issued for, which its buyer may have corrected since. */
export const invoicedSchema = z.object({ seenInvoice: invoiceSchema.optional() })

type InvoiceFile = Exclude<OrderFileKind, 'receipt'>

/** Payload keeps the parts of a group that a save leaves out. */
const NO_INVOICE = mapValues(invoiceSchema.shape, () => null)
/** The root of every CFDI. */
const CFDI_ROOT = /<(\w+:)?Comprobante\s/

const describe = ({ name, rfc, postalCode, regime, use }: Invoice): string =>
  `${name}\n${[rfc, postalCode, regime, use].join(' · ')}`

async function withoutFiles(
  req: PayloadRequest,
  order: Order,
  kinds: InvoiceFile[],
): Promise<FileRow[]> {
  const kept = order.files?.filter(({ kind }) => !kinds.some((each) => each === kind)) ?? []
  await deleteFilesExcept(req, order.number, kept)
  return kept
}

/** What was issued for other details is no longer this order's invoice. */
async function unissued(req: PayloadRequest, order: Order): Promise<Changes> {
  return { invoicedAt: null, files: await withoutFiles(req, order, ['pdf', 'xml']) }
}

/** Inside `withOrder`: a new request, or parts that correct one. */
export async function requestInvoice(
  req: PayloadRequest,
  order: Order,
  parts: object,
): Promise<Order> {
  const before = invoiceOf(order)
  const { invoice } = parse(invoiceRequestSchema, { invoice: { ...before, ...parts } })
  const was = before && describe(before)
  if (was === describe(invoice)) return order
  const changes = { ...(await unissued(req, order)), invoice, invoiceDue: true }
  return moveOrder(req, order, 'invoice-requested', { was, changes })
}

/** Inside `withOrder`. She may correct it until it is issued. */
export function askForInvoice(
  req: PayloadRequest,
  order: Order,
  { invoice }: z.infer<typeof invoiceRequestSchema>,
): Promise<Order> {
  if (!buyerMay(order).askInvoice) throw new Refusal('not_allowed')
  return requestInvoice(req, order, invoice)
}

/** Inside `withOrder`. */
export async function dropInvoice(req: PayloadRequest, order: Order): Promise<Order> {
  const before = invoiceOf(order)
  if (!before) return order
  const changes = { ...(await unissued(req, order)), invoice: NO_INVOICE, invoiceDue: null }
  return moveOrder(req, order, 'invoice-dropped', { was: describe(before), changes })
}

/** It takes the place of an earlier one. Its bytes are kept as they came, since they are signed. */
export async function attachInvoiceFile(
  req: PayloadRequest,
  number: number,
  kind: InvoiceFile,
): Promise<Order> {
  const upload = await readUpload(req)
  const isRight = kind === 'pdf' ? isPdf(upload.bytes) : CFDI_ROOT.test(upload.bytes.toString())
  if (!isRight) throw invalidField(kind, `orderProblem.${kind}`)

  return withOrder(req, number, async (req, order) => {
    if (!invoiceOf(order)) throw new Refusal('not_allowed')
    const kept = await withoutFiles(req, order, [kind])
    const file = await keepFile(req, order, kind, { ...upload, type: `application/${kind}` })
    return amendOrder(req, order, { files: [...kept, file] })
  })
}

/** Inside `withOrder`. The buyer is told, again if its files have changed since. */
export async function markInvoiced(
  req: PayloadRequest,
  order: Order,
  { seenInvoice }: z.infer<typeof invoicedSchema>,
): Promise<Order> {
  const invoice = invoiceOf(order)
  if (!invoice) throw new Refusal('not_allowed')
  if (seenInvoice && describe(seenInvoice) !== describe(invoice))
    throw new Refusal('edited_meanwhile')
  const { invoicedAt, files } = order
  if (invoicedAt && !files?.some(({ kind, at }) => kind !== 'receipt' && at > invoicedAt))
    return order
  const changes = { invoicedAt: new Date().toISOString(), invoiceDue: null }
  return moveOrder(req, order, 'invoiced', { changes })
}
