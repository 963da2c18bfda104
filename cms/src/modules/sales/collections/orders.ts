import { LOCALES } from '@vitrina/shared/i18n/locales'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import { CHANNELS } from '@vitrina/shared/sales/channels'
import { ORDER_STATUSES, PAYMENT_STATUSES } from '@vitrina/shared/sales/order-states'
import { PAYMENT_METHODS } from '@vitrina/shared/sales/payment-methods'
import { statusChoice } from '@vitrina/shared/sales/shown-order'
import { TENDERS } from '@vitrina/shared/sales/tenders'
import { UTM_FIELDS } from '@vitrina/shared/sales/visit'
import type { CollectionConfig, Field } from 'payload'
import { allow, nobody } from '../../../platform/access/rules'
import { demoField, labelledOptions, moneyField } from '../../../platform/fields/common-fields'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { PLACED_INDEX } from '../store/orders'
import { changeFields } from './change-fields'
import { inEachLanguage, linesField } from './line-fields'
import { moneyFields } from './money-fields'
import { addressFields, invoiceField, progressFields } from './order-fields'

const required = { required: true }
const inSidebar = { required: true, admin: { position: 'sidebar' } } as const
const secret = { required: true, access: { read: nobody }, admin: { disabled: true } }

const totals: Field = {
  type: 'row',
  fields: [
    moneyField('subtotal', { es: 'Subtotal', en: 'Subtotal' }, required),
    moneyField('discount', { es: 'Descuento', en: 'Discount' }, required),
    moneyField('shipping', { es: 'Envío', en: 'Shipping' }, required),
    moneyField('tax', { es: 'IVA incluido', en: 'IVA included' }, required),
    moneyField('total', { es: 'Total', en: 'Total' }, required),
  ],
}

const visit: Field = {
  name: 'visit',
  type: 'group',
  label: bothTexts('origin.visit'),
  admin: { condition: (order) => order.channel === 'shop' },
  fields: (['referrer', ...UTM_FIELDS] as const).map((name) => ({
    name,
    type: 'text',
    label: bothTexts(`origin.${name}`),
  })),
}

/** Read-only through Payload: only this module's use cases write an order. */
export const orders: CollectionConfig = {
  slug: 'orders',
  labels: { singular: { es: 'Pedido', en: 'Order' }, plural: { es: 'Pedidos', en: 'Orders' } },
  admin: {
    group: GROUPS.sales,
    useAsTitle: 'number',
    defaultColumns: ['number', 'buyer.name', 'createdAt', 'total', 'status', 'paymentStatus'],
    listSearchableFields: [
      'buyer.name',
      'buyer.email',
      'buyer.phone',
      'shipment.tracking',
      'discountCode',
    ],
  },
  lockDocuments: false,
  indexes: [
    { fields: ['status', 'paymentStatus', 'payBy'] },
    { fields: ['createdAt', 'number'] },
    // With `buyer.email` and `number`, all that staff search by. One left out makes it read every order.
    ...['buyer.name', 'buyer.phone', 'shipment.tracking', 'discountCode'].map((field) => ({
      fields: [field],
    })),
    { fields: Object.keys(PLACED_INDEX) },
  ],
  access: { read: allow('sales') },
  fields: [
    {
      name: 'number',
      type: 'number',
      label: { es: 'Número', en: 'Number' },
      unique: true,
      ...inSidebar,
    },
    {
      name: 'status',
      type: 'select',
      label: { es: 'Estado', en: 'Status' },
      options: labelledOptions(ORDER_STATUSES, statusChoice),
      index: true,
      ...inSidebar,
    },
    {
      name: 'paymentStatus',
      type: 'select',
      label: { es: 'Pago', en: 'Payment' },
      options: labelledOptions(PAYMENT_STATUSES, (status) => `paymentStatus.${status}`),
      index: true,
      ...inSidebar,
    },
    {
      name: 'payment',
      type: 'select',
      label: { es: 'Forma de pago', en: 'Payment method' },
      options: labelledOptions(PAYMENT_METHODS, (method) => `payment.${method}`),
      ...inSidebar,
    },
    // Only a sale that staff recorded has one.
    {
      name: 'tender',
      type: 'select',
      label: { es: 'Cobro en tienda', en: 'Taken in store as' },
      options: labelledOptions(TENDERS, (tender) => `tender.${tender}`),
      admin: { position: 'sidebar', condition: (order) => Boolean(order.tender) },
    },
    {
      name: 'channel',
      type: 'select',
      label: bothTexts('origin.channel'),
      options: labelledOptions(CHANNELS, (channel) => `channel.${channel}`),
      ...inSidebar,
    },
    {
      name: 'delivery',
      type: 'text',
      label: { es: 'Entrega', en: 'Delivery' },
      ...inSidebar,
    },
    // The method's name when it was placed. Older orders lack it.
    inEachLanguage('deliveryNames'),
    {
      name: 'customer',
      type: 'relationship',
      relationTo: 'customers',
      label: { es: 'Cliente', en: 'Customer' },
      index: true,
      admin: { position: 'sidebar' },
    },
    {
      name: 'locale',
      type: 'select',
      label: { es: 'Idioma', en: 'Language' },
      options: labelledOptions(LOCALES, (locale) => `wording.in.${locale}`),
      ...inSidebar,
    },
    { name: 'currency', type: 'text', label: { es: 'Moneda', en: 'Currency' }, ...inSidebar },
    {
      name: 'taxRate',
      type: 'number',
      label: { es: 'Tasa de IVA (%)', en: 'IVA rate (%)' },
      ...inSidebar,
    },
    linesField,
    totals,
    {
      name: 'buyer',
      type: 'group',
      label: { es: 'Quien compra', en: 'Buyer' },
      fields: [
        { name: 'name', type: 'text', label: { es: 'Nombre', en: 'Name' }, required: true },
        { name: 'email', type: 'text', label: { es: 'Correo', en: 'Email' }, index: true },
        { name: 'phone', type: 'text', label: { es: 'Teléfono', en: 'Phone' } },
      ],
    },
    {
      name: 'address',
      type: 'group',
      label: { es: 'Dirección', en: 'Address' },
      admin: { condition: (order) => order.delivery !== 'pickup' },
      fields: addressFields,
    },
    { name: 'note', type: 'textarea', label: { es: 'Nota de quien compra', en: 'Buyer’s note' } },
    invoiceField,
    visit,
    ...moneyFields,
    ...progressFields,
    ...changeFields,
    // A payment link that its buyer has yet to fill in.
    { name: 'awaitsBuyer', type: 'checkbox', admin: { hidden: true } },
    // Its buyer was erased while it was open. It loses their details once it closes.
    { name: 'erasureDue', type: 'checkbox', index: true, admin: { hidden: true } },
    { name: 'clientHash', type: 'text', index: true, ...secret, required: false },
    { name: 'token', type: 'text', unique: true, required: true, admin: { disabled: true } },
    { name: 'idempotencyKey', type: 'text', unique: true, ...secret },
    { name: 'requestHash', type: 'text', ...secret },
    demoField,
  ],
}
