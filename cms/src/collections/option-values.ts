import { sizeOrder } from '@vitrina/shared/catalog/size-order'
import type { CollectionConfig, TextFieldSingleValidation } from 'payload'
import { catalogAccess } from '../access/catalog-access'
import { nobody } from '../access/rules'
import { wordingOnlyWithout } from '../access/wording-only'
import { keepWhileUsedAt } from '../features/catalog/guard-deletion'
import { relistProductsWith } from '../features/listings/listing-hooks'
import { demoField } from '../fields/demo-field'
import { keyField } from '../fields/key-field'
import { nameField } from '../fields/name-field'
import { GROUPS } from '../fields/navigation-groups'
import { say } from '../lib/language'

const validateSwatch: TextFieldSingleValidation = (value, { req }) =>
  !value || /^#[0-9a-f]{6}$/i.test(value) || say(req, 'validation.swatch')

export const optionValues: CollectionConfig = {
  slug: 'option-values',
  labels: {
    singular: { es: 'Valor de opción', en: 'Option value' },
    plural: { es: 'Valores de opción', en: 'Option values' },
  },
  admin: {
    group: GROUPS.catalog,
    useAsTitle: 'label',
    defaultColumns: ['label', 'option', 'swatch'],
  },
  defaultSort: 'sortOrder',
  disableDuplicate: true,
  indexes: [{ fields: ['key', 'option'], unique: true }],
  access: catalogAccess,
  hooks: {
    beforeChange: [wordingOnlyWithout('catalog')],
    afterChange: [relistProductsWith('variants.optionValues')],
    beforeDelete: [keepWhileUsedAt('variants.optionValues')],
  },
  fields: [
    nameField('label'),
    {
      name: 'option',
      type: 'relationship',
      relationTo: 'options',
      label: { es: 'Opción', en: 'Option' },
      required: true,
      access: { update: nobody },
    },
    {
      name: 'swatch',
      type: 'text',
      label: { es: 'Muestra de color', en: 'Swatch' },
      validate: validateSwatch,
      admin: { placeholder: '#B4532A', components: { Cell: '/components/swatch-cell#SwatchCell' } },
    },
    keyField('key', 'label', { unique: false }),
    {
      name: 'sortOrder',
      type: 'number',
      label: { es: 'Orden', en: 'Order' },
      admin: { position: 'sidebar' },
      hooks: {
        beforeChange: [({ value, siblingData }) => value ?? sizeOrder(siblingData.label ?? '')],
      },
    },
    demoField,
  ],
}
