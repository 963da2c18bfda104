import { RETURN_KINDS, RETURN_REASONS, RETURN_STATES } from '@vitrina/shared/sales/order-changes'
import { ORDER_FILE_KINDS } from '@vitrina/shared/sales/order-files'
import type { Field, SelectField } from 'payload'
import { labelledOptions, moneyField } from '../../../platform/fields/common-fields'
import { LINE_LABELS, soldFields } from './line-fields'

const required = { required: true }
const hidden = { admin: { hidden: true } }
const at: Field = { name: 'at', type: 'date', label: { es: 'Cuándo', en: 'When' }, required: true }

const reason: SelectField = {
  name: 'reason',
  type: 'select',
  label: { es: 'Motivo', en: 'Reason' },
  options: labelledOptions(RETURN_REASONS, (reason) => `returnReason.${reason}`),
}

/** Rows are only ever added, so they and the lines tell what the order held at any time. */
const changes: Field = {
  name: 'changes',
  type: 'array',
  label: { es: 'Cambios y devoluciones', en: 'Changes and returns' },
  labels: { singular: { es: 'Cambio', en: 'Change' }, plural: { es: 'Cambios', en: 'Changes' } },
  admin: { condition: (order) => order.changes?.length > 0 },
  fields: [
    { type: 'row', fields: [at, { name: 'by', type: 'text', label: { es: 'Quién', en: 'Who' } }] },
    {
      name: 'removed',
      type: 'array',
      label: { es: 'Se quitó', en: 'Taken off' },
      labels: LINE_LABELS,
      fields: [
        ...soldFields,
        reason,
        {
          name: 'restock',
          type: 'checkbox',
          label: { es: 'Volvió a las existencias', en: 'Back in stock' },
        },
      ],
    },
    {
      name: 'added',
      type: 'array',
      label: { es: 'Se agregó', en: 'Added' },
      labels: LINE_LABELS,
      fields: soldFields,
    },
    {
      type: 'row',
      fields: [
        moneyField('shippingBefore', { es: 'Envío antes', en: 'Shipping before' }, required),
        moneyField('shippingAfter', { es: 'Envío después', en: 'Shipping after' }, required),
        moneyField('totalBefore', { es: 'Total antes', en: 'Total before' }, required),
        moneyField('totalAfter', { es: 'Total después', en: 'Total after' }, required),
      ],
    },
    { name: 'note', type: 'textarea', label: { es: 'Nota', en: 'Note' } },
    // It reverses the row before it.
    { name: 'isUndo', type: 'checkbox', ...hidden },
  ],
}

const returnRequests: Field = {
  name: 'returnRequests',
  type: 'array',
  ...hidden,
  fields: [
    at,
    { name: 'kind', type: 'select', options: [...RETURN_KINDS], required: true },
    { name: 'state', type: 'select', options: [...RETURN_STATES], required: true },
    { ...reason, required: true },
    { name: 'lines', type: 'array', required: true, fields: soldFields },
    { name: 'message', type: 'textarea' },
    { name: 'answer', type: 'textarea' },
  ],
}

/** A row's id names its bytes, which store/order-files.ts keeps. */
const files: Field = {
  name: 'files',
  type: 'array',
  ...hidden,
  fields: [
    at,
    { name: 'kind', type: 'select', options: [...ORDER_FILE_KINDS], required: true },
    { name: 'type', type: 'text', required: true },
    // Of the file as it was sent, to know it if it comes again.
    { name: 'digest', type: 'text', required: true },
  ],
}

/** What an order gains after it is placed. */
export const changeFields: Field[] = [
  changes,
  // What changes have added since then has yet to leave the shop.
  { name: 'replacementSince', type: 'date', ...hidden },
  returnRequests,
  files,
  // Staff have yet to issue the invoice. Requests from before they could say so lack it.
  { name: 'invoiceDue', type: 'checkbox', ...hidden },
  {
    name: 'invoicedAt',
    type: 'date',
    label: { es: 'Facturado el', en: 'Invoiced on' },
    admin: { position: 'sidebar', condition: (order) => Boolean(order.invoicedAt) },
  },
]
