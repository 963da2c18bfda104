import { DISCOUNT_KINDS } from '@vitrina/shared/sales/discount'
import {
  DISPUTE_OUTCOMES,
  DOUBTS,
  PAYMENT_STATES,
  REFUND_STATES,
} from '@vitrina/shared/sales/ledger'
import { PAYMENT_METHODS } from '@vitrina/shared/sales/payment-methods'
import { ROW_TENDERS } from '@vitrina/shared/sales/tenders'
import type { Field } from 'payload'
import { nobody } from '../../../platform/access/rules'
import { labelledOptions, moneyField } from '../../../platform/fields/common-fields'
import { inEachLanguage } from './line-fields'

const amount = moneyField('amount', { es: 'Monto', en: 'Amount' }, { required: true })
const hidden = { admin: { hidden: true } }
const fromZero = { required: true, defaultValue: 0 }

export function tenderField(name: string): Field {
  const options = labelledOptions(ROW_TENDERS, (tender) => `tender.${tender}`)
  return { name, type: 'select', options, ...hidden }
}

/** Empty where a provider moved the money. `giftCard` is the id of the card, for credit. */
const byHand: Field[] = [tenderField('tender'), { name: 'giftCard', type: 'text', ...hidden }]

/** A row for each attempt to pay. */
const payments: Field = {
  name: 'payments',
  type: 'array',
  label: { es: 'Pagos', en: 'Payments' },
  labels: { singular: { es: 'Pago', en: 'Payment' }, plural: { es: 'Pagos', en: 'Payments' } },
  fields: [
    {
      type: 'row',
      fields: [
        {
          name: 'method',
          type: 'select',
          label: { es: 'Forma de pago', en: 'Method' },
          required: true,
          options: labelledOptions(PAYMENT_METHODS, (method) => `payment.${method}`),
        },
        {
          name: 'state',
          type: 'select',
          label: { es: 'Estado', en: 'State' },
          required: true,
          index: true,
          options: labelledOptions(PAYMENT_STATES, (state) => `paymentState.${state}`),
        },
        amount,
      ],
    },
    // The provider's Checkout Session or order, and then what refunds are made against.
    { name: 'reference', type: 'text', label: { es: 'Referencia', en: 'Reference' }, index: true },
    { name: 'charge', type: 'text', label: { es: 'Cargo', en: 'Charge' }, index: true },
    { name: 'url', type: 'text', ...hidden },
    { name: 'voucherUrl', type: 'text', ...hidden },
    { name: 'voucherExpiresAt', type: 'date', ...hidden },
    { name: 'startedAt', type: 'date', required: true, ...hidden },
    { name: 'paidAt', type: 'date', ...hidden },
    {
      name: 'months',
      type: 'number',
      label: { es: 'Meses sin intereses', en: 'Interest-free months' },
    },
    { name: 'disputed', type: 'checkbox', ...hidden },
    { name: 'disputeOutcome', type: 'select', options: [...DISPUTE_OUTCOMES], ...hidden },
    { name: 'disputeAmount', type: 'number', ...hidden },
    // What the provider last said of it, so that a repeat doesn't undo an owner's correction.
    { name: 'disputeHeard', type: 'text', ...hidden },
    // `reported` outlasts a doubt that an owner has settled, so that a repeat raises none.
    { name: 'doubt', type: 'select', options: [...DOUBTS], ...hidden },
    { name: 'reported', type: 'text', ...hidden },
    // Unless it is in another currency.
    { name: 'reportedAmount', type: 'number', ...hidden },
    {
      name: 'isTest',
      type: 'checkbox',
      label: { es: 'Con claves de prueba', en: 'With test keys' },
    },
    // The cash that was handed over, of which the rest went back as change.
    { name: 'cashReceived', type: 'number', ...hidden },
    ...byHand,
  ],
}

const refunds: Field = {
  name: 'refunds',
  type: 'array',
  label: { es: 'Reembolsos', en: 'Refunds' },
  labels: {
    singular: { es: 'Reembolso', en: 'Refund' },
    plural: { es: 'Reembolsos', en: 'Refunds' },
  },
  fields: [
    {
      type: 'row',
      fields: [
        amount,
        {
          name: 'state',
          type: 'select',
          label: { es: 'Estado', en: 'State' },
          required: true,
          index: true,
          options: labelledOptions(REFUND_STATES, (state) => `refundState.${state}`),
        },
        { name: 'reference', type: 'text', label: { es: 'Referencia', en: 'Reference' } },
      ],
    },
    {
      name: 'manual',
      type: 'checkbox',
      label: { es: 'Devuelto por fuera', en: 'Returned by hand' },
    },
    { name: 'outsideTill', type: 'checkbox', ...hidden },
    { name: 'chargeback', type: 'checkbox', label: { es: 'Contracargo', en: 'Chargeback' } },
    // The id of an earlier row that may be the same money, until an owner says.
    { name: 'twin', type: 'text', ...hidden },
    // It is `failed` only so that it no longer counts.
    { name: 'withdrawn', type: 'checkbox', ...hidden },
    // The id of its row in `payments`.
    { name: 'payment', type: 'text', required: true, ...hidden },
    { name: 'key', type: 'text', ...hidden },
    // Kept for the history, which gets its entry only when the provider confirms.
    { name: 'by', type: 'text', ...hidden },
    { name: 'note', type: 'textarea', ...hidden },
    { name: 'startedAt', type: 'date', required: true, ...hidden },
    ...byHand,
  ],
}

export const moneyFields: Field[] = [
  {
    // Worked out from the rows below at every change, and stored so that lists can use them.
    type: 'row',
    fields: [
      moneyField('amountPaid', { es: 'Pagado', en: 'Paid' }, fromZero),
      moneyField('amountRefunded', { es: 'Reembolsado', en: 'Refunded' }, fromZero),
      {
        ...moneyField('refundDue', { es: 'Por reembolsar', en: 'Refund due' }, fromZero),
        index: true,
      },
    ],
  },
  payments,
  refunds,
  {
    name: 'payBy',
    type: 'date',
    label: { es: 'Pagar antes de', en: 'Pay by' },
    required: true,
    admin: { position: 'sidebar' },
  },
  // Someone chose `payBy` for this order, so a deposit leaves it as it is.
  { name: 'hasOwnDeadline', type: 'checkbox', ...hidden },
  // Both are worked out at every change.
  { name: 'neverExpires', type: 'checkbox', ...hidden },
  { name: 'remindAt', type: 'date', ...hidden },
  // While a receipt waits for staff.
  { name: 'receiptAt', type: 'date', ...hidden },
  // The way that staff confirm which its buyer left for another. She may have paid by it anyway.
  {
    name: 'earlierMethod',
    type: 'select',
    options: labelledOptions(PAYMENT_METHODS, (method) => `payment.${method}`),
    ...hidden,
  },
  tenderField('paidWith'),
  // Its buyer's address held much already, so no way of paying gives it as much as a day.
  { name: 'shortHold', type: 'checkbox', access: { read: nobody }, admin: { disabled: true } },
  // When to ask the provider again, while a payment or a refund is undecided.
  { name: 'checkAfter', type: 'date', index: true, ...hidden },
  {
    name: 'disputed',
    type: 'checkbox',
    label: { es: 'En disputa', en: 'Disputed' },
    index: true,
    admin: { position: 'sidebar' },
  },
  { name: 'inDoubt', type: 'checkbox', ...hidden },
  { name: 'resolved', type: 'checkbox', ...hidden },
  {
    name: 'discountCode',
    type: 'text',
    label: { es: 'Código de descuento', en: 'Discount code' },
    admin: { position: 'sidebar' },
  },
  { name: 'discountId', type: 'text', index: true, ...hidden },
  // Those that applied by themselves: at most one on its goods, and one on its shipping.
  {
    name: 'promotions',
    type: 'array',
    ...hidden,
    fields: [
      { name: 'discountId', type: 'text', required: true },
      { name: 'kind', type: 'select', options: [...DISCOUNT_KINDS], required: true },
      inEachLanguage('names'),
    ],
  },
  // The part of its discount that a seller gave, when it was sold.
  { name: 'manualDiscount', type: 'number', ...hidden },
]
