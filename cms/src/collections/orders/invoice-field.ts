import type { Field } from 'payload'

export const invoiceField: Field = {
  name: 'invoice',
  type: 'group',
  label: { es: 'Solicitud de factura', en: 'Invoice request' },
  admin: { condition: (order) => Boolean(order.invoice?.rfc) },
  fields: [
    { name: 'rfc', type: 'text', label: 'RFC' },
    { name: 'name', type: 'text', label: { es: 'Nombre o razón social', en: 'Legal name' } },
    {
      name: 'postalCode',
      type: 'text',
      label: { es: 'Código postal fiscal', en: 'Fiscal postcode' },
    },
    { name: 'regime', type: 'text', label: { es: 'Régimen fiscal', en: 'Tax regime' } },
    { name: 'use', type: 'text', label: { es: 'Uso del CFDI', en: 'CFDI use' } },
  ],
}
