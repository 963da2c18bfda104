import type { CollectionConfig } from 'payload'
import { allow, nobody } from '../../../platform/access/rules'
import { demoField, phoneField } from '../../../platform/fields/common-fields'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { tidyEmail } from './tidy-email'

/** A record for each buyer, guests too. Sign-in belongs to `users`. */
export const customers: CollectionConfig = {
  slug: 'customers',
  labels: {
    singular: { es: 'Cliente', en: 'Customer' },
    plural: { es: 'Clientes', en: 'Customers' },
  },
  admin: { group: GROUPS.sales, useAsTitle: 'name', defaultColumns: ['name', 'email', 'phone'] },
  disableDuplicate: true,
  // With `email`, all that staff search by. One left out makes it read every customer.
  indexes: [{ fields: ['phone', 'name'] }, { fields: ['name'] }],
  access: { read: allow('sales'), create: allow('sales'), update: allow('sales') },
  hooks: { beforeValidate: [tidyEmail] },
  fields: [
    { name: 'name', type: 'text', label: { es: 'Nombre', en: 'Name' }, required: true },
    // It says whose orders these are, so changing it would hand them to someone else.
    {
      name: 'email',
      type: 'email',
      label: { es: 'Correo', en: 'Email' },
      unique: true,
      access: { update: nobody },
      hooks: { beforeChange: [({ value }) => value?.toLowerCase() || undefined] },
    },
    phoneField,
    { name: 'notes', type: 'textarea', label: { es: 'Notas', en: 'Notes' } },
    demoField,
  ],
}
