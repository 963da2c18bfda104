import type { CollectionConfig } from 'payload'
import { catalogAccess } from '../access/catalog-access'
import { wordingOnlyWithout } from '../access/wording-only'
import { keepBuiltIn, keepWhileUsedAt } from '../features/catalog/guard-deletion'
import { relistProductsWith } from '../features/listings/listing-hooks'
import { demoField } from '../fields/demo-field'
import { keyField } from '../fields/key-field'
import { nameField } from '../fields/name-field'
import { GROUPS } from '../fields/navigation-groups'

export const options: CollectionConfig = {
  slug: 'options',
  labels: { singular: { es: 'Opción', en: 'Option' }, plural: { es: 'Opciones', en: 'Options' } },
  admin: { group: GROUPS.catalog, useAsTitle: 'name', defaultColumns: ['name', 'key'] },
  disableDuplicate: true,
  access: catalogAccess,
  hooks: {
    beforeChange: [wordingOnlyWithout('catalog')],
    afterChange: [relistProductsWith('options')],
    beforeDelete: [keepBuiltIn('key', ['size', 'color']), keepWhileUsedAt('options')],
  },
  fields: [nameField(), keyField('key', 'name'), demoField],
}
