import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { Field } from 'payload'
import { moneyField } from '../../../platform/fields/common-fields'

const required = { required: true }

export function inEachLanguage(name: string): Field {
  const fields = LOCALES.map((locale): Field => ({ name: locale, type: 'text' }))
  return { name, type: 'group', fields, admin: { hidden: true } }
}

/** Of an order's lines, and of those that a change took off or added. */
export const soldFields: Field[] = [
  {
    type: 'row',
    fields: [
      { name: 'name', type: 'text', label: { es: 'Producto', en: 'Product' }, required: true },
      { name: 'variantName', type: 'text', label: { es: 'Variante', en: 'Variant' } },
      { name: 'sku', type: 'text', label: 'SKU' },
    ],
  },
  {
    type: 'row',
    fields: [
      {
        name: 'quantity',
        type: 'number',
        label: { es: 'Cantidad', en: 'Quantity' },
        required: true,
      },
      moneyField('unitPrice', { es: 'Precio', en: 'Price' }, required),
      moneyField('discount', { es: 'Descuento', en: 'Discount' }, required),
      moneyField('total', { es: 'Importe', en: 'Amount' }, required),
    ],
  },
  // For staff, who may not read the buyer's language. Older orders lack them.
  inEachLanguage('names'),
  inEachLanguage('variantNames'),
  // Of a unit, when it was sold. Only staff may see it.
  { name: 'cost', type: 'number', admin: { hidden: true } },
  // The sale that lowered its price, and the price without that.
  { name: 'saleId', type: 'text', admin: { hidden: true } },
  { name: 'listPrice', type: 'number', admin: { hidden: true } },
  { name: 'productId', type: 'number', required: true, admin: { hidden: true } },
  { name: 'variantId', type: 'text', required: true, admin: { hidden: true } },
]

export const LINE_LABELS = {
  singular: { es: 'Artículo', en: 'Item' },
  plural: { es: 'Artículos', en: 'Items' },
}

export const linesField: Field = {
  name: 'lines',
  type: 'array',
  label: LINE_LABELS.plural,
  labels: LINE_LABELS,
  required: true,
  // The list is always there, and is empty once everything has been returned.
  validate: () => true,
  fields: [
    ...soldFields,
    { name: 'image', type: 'upload', relationTo: 'media', admin: { hidden: true } },
  ],
}
