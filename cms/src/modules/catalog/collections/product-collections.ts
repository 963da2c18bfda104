import { MAX_COLLECTION_TEXT } from '@vitrina/shared/catalog/catalog-terms'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import type { CollectionConfig, Field } from 'payload'
import { setByServer } from '../../../platform/access/rules'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import { demoField, imageField, localizedTextarea } from '../../../platform/fields/common-fields'
import { nameField } from '../../../platform/fields/name-field'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { searchFields } from '../../../platform/fields/search-fields'
import {
  checkReferences,
  keepFormerSlug,
  settleSlug,
  validateSlug,
} from '../product-collections/collection-rules'
import { tagsField } from './tags-field'
import { catalogAccess } from './term-rules'

const fields: Field[] = [
  nameField(),
  {
    ...localizedTextarea('description', bothTexts('collections.text')),
    maxLength: MAX_COLLECTION_TEXT,
  },
  imageField,
  {
    name: 'products',
    type: 'relationship',
    relationTo: 'products',
    hasMany: true,
    // Always ids: anyone may read a collection, and it may name thousands of products.
    maxDepth: 0,
    index: true,
    defaultValue: [],
    label: bothTexts('collections.chosen'),
  },
  { ...tagsField, admin: { description: bothTexts('collections.tags.hint') } },
  ...searchFields(),
  {
    name: 'slug',
    type: 'text',
    unique: true,
    label: bothTexts('addresses.slug'),
    validate: validateSlug,
    hooks: { beforeValidate: [settleSlug] },
    admin: { position: 'sidebar', description: bothTexts('addresses.slug.hint') },
  },
  {
    name: 'formerSlugs',
    type: 'text',
    hasMany: true,
    label: { es: 'Direcciones anteriores', en: 'Former addresses' },
    access: setByServer,
    admin: { hidden: true },
  },
  demoField,
]

export const productCollections: CollectionConfig = {
  slug: 'product-collections',
  labels: { singular: bothTexts('collections.one'), plural: bothTexts('collections.title') },
  admin: {
    group: GROUPS.catalog,
    useAsTitle: 'name',
    defaultColumns: ['name', 'slug', 'updatedAt'],
  },
  disableDuplicate: true,
  custom: { structure: 'catalog' },
  access: catalogAccess,
  hooks: { beforeChange: [wordingOnlyWithout('catalog'), checkReferences, keepFormerSlug] },
  fields,
}
