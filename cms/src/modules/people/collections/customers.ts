import { bothTexts } from '@vitrina/shared/i18n/translate'
import { MAX_ADDRESSES } from '@vitrina/shared/people/account-views'
import { ADDRESS_PARTS, MAX_PART_LENGTH } from '@vitrina/shared/people/customer-address'
import { CONSENT_SOURCES } from '@vitrina/shared/people/customer-views'
import type { CollectionConfig } from 'payload'
import { allow, nobody, setByServer } from '../../../platform/access/rules'
import { demoField, labelledOptions, phoneField } from '../../../platform/fields/common-fields'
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
    {
      name: 'formerEmails',
      type: 'text',
      hasMany: true,
      access: setByServer,
      admin: { hidden: true },
    },
    phoneField,
    { name: 'notes', type: 'textarea', label: { es: 'Notas', en: 'Notes' } },
    // For staff. An account has an address book of its own, and never reads these.
    {
      name: 'addresses',
      type: 'array',
      label: bothTexts('customers.addresses'),
      labels: {
        singular: bothTexts('customers.address'),
        plural: bothTexts('customers.addresses'),
      },
      maxRows: MAX_ADDRESSES,
      fields: ADDRESS_PARTS.map((name) => ({
        name,
        type: 'text',
        label: bothTexts(`customers.address.${name}`),
        maxLength: MAX_PART_LENGTH,
      })),
    },
    // Changed only where its date and source are recorded with it.
    {
      name: 'marketing',
      type: 'group',
      label: bothTexts('customers.marketing'),
      access: setByServer,
      fields: [
        { name: 'accepts', type: 'checkbox', label: bothTexts('customers.marketing.yes') },
        { name: 'at', type: 'date', label: bothTexts('customerImport.field.marketingAt') },
        {
          name: 'source',
          type: 'select',
          label: bothTexts('customerImport.field.marketingSource'),
          options: labelledOptions(CONSENT_SOURCES, (source) => `customers.source.${source}`),
        },
        { name: 'locale', type: 'text', admin: { hidden: true } },
        { name: 'wording', type: 'text', admin: { hidden: true } },
      ],
    },
    demoField,
  ],
}
