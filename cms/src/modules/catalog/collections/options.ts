import type { CollectionConfig } from 'payload'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import { demoField, keyField } from '../../../platform/fields/common-fields'
import { nameField } from '../../../platform/fields/name-field'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { relistProductsWith } from '../listings/refresh-listings'
import { catalogAccess, keepBuiltIn, keepWhileUsedAt } from './term-rules'

export const options: CollectionConfig = {
  slug: 'options',
  labels: { singular: { es: 'Opción', en: 'Option' }, plural: { es: 'Opciones', en: 'Options' } },
  admin: { group: GROUPS.catalog, useAsTitle: 'name', defaultColumns: ['name', 'key'] },
  disableDuplicate: true,
  custom: { structure: 'catalog' },
  access: catalogAccess,
  hooks: {
    beforeChange: [wordingOnlyWithout('catalog')],
    afterChange: [relistProductsWith('options')],
    beforeDelete: [keepBuiltIn('options', ['size', 'color']), keepWhileUsedAt('options')],
  },
  fields: [nameField(), keyField('key', 'name'), demoField],
}
