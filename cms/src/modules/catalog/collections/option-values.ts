import type { CollectionConfig, TextFieldSingleValidation } from 'payload'
import { nobody } from '../../../platform/access/rules'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import { demoField, keyField } from '../../../platform/fields/common-fields'
import { nameField } from '../../../platform/fields/name-field'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { say } from '../../../platform/http/language'
import { relistProductsWith } from '../listings/refresh-listings'
import { sizeOrder } from '../terms/size-order'
import { catalogAccess, keepWhileUsedAt } from './term-rules'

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
  custom: { structure: 'catalog' },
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
      admin: {
        placeholder: '#B4532A',
        components: { Cell: '/editor-ui/fields/swatch-cell#SwatchCell' },
      },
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
