import { receiptAnswerSchema } from '@vitrina/shared/sales/action-schemas'
import { endpoint } from '../../../platform/http/endpoint'
import { routeParam } from '../../../platform/http/request-input'
import { findOrderByToken } from '../orders/find-order'
import { action, buyerAction, buyersOrder, numberOf } from '../orders/order-routes'
import { orderView } from '../orders/show-order'
import { staffOrderView } from '../orders/show-staff-order'
import {
  askForInvoice,
  attachInvoiceFile,
  invoicedSchema,
  invoiceRequestSchema,
  markInvoiced,
} from './invoices'
import { sendFile } from './order-files'
import { declineReceipt, sendReceipt } from './receipts'

export const fileEndpoints = [
  endpoint({
    method: 'get',
    path: '/shop/orders/:token/files/:id',
    access: 'anyone',
    handle: async (req) =>
      sendFile(req, await findOrderByToken(req, routeParam(req, 'token')), routeParam(req, 'id')),
  }),
  endpoint({
    method: 'post',
    path: '/shop/orders/:token/receipts',
    access: 'anyone',
    // The file is its own key, and is read only once the order is known to take it.
    keepsOwnKey: true,
    handle: async (req) => orderView(req, await sendReceipt(req, await buyersOrder(req))),
  }),
  action('decline-receipt', receiptAnswerSchema, declineReceipt),
  buyerAction('invoice', invoiceRequestSchema, askForInvoice),
  action('invoiced', invoicedSchema, markInvoiced),
  ...(['pdf', 'xml'] as const).map((kind) =>
    endpoint({
      method: 'put',
      path: `/staff/orders/:number/invoice/${kind}`,
      access: 'sales',
      // A repeat puts the same file in the same place.
      keepsOwnKey: true,
      handle: async (req) => staffOrderView(req, await attachInvoiceFile(req, numberOf(req), kind)),
    }),
  ),
]
