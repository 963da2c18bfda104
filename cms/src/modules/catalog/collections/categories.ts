import { UNCATEGORIZED, type Department } from '@vitrina/shared/catalog/catalog-terms'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { CollectionConfig } from 'payload'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import { keyField } from '../../../platform/fields/common-fields'
import { nameField } from '../../../platform/fields/name-field'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { relistProductsWith } from '../listings/refresh-listings'
import { catalogAccess, keepBuiltIn, keepWhileUsedAt } from './term-rules'

const DEPARTMENT_LABELS: Record<Department, Record<Locale, string>> = {
  clothing: { es: 'Ropa', en: 'Clothing' },
  shoes: { es: 'Calzado', en: 'Shoes' },
  accessories: { es: 'Accesorios', en: 'Accessories' },
  bags: { es: 'Bolsas', en: 'Bags' },
  home: { es: 'Hogar', en: 'Home' },
  other: { es: 'Otros', en: 'Other' },
}

export const categories: CollectionConfig = {
  slug: 'categories',
  labels: {
    singular: { es: 'Categoría', en: 'Category' },
    plural: { es: 'Categorías', en: 'Categories' },
  },
  admin: {
    group: GROUPS.catalog,
    useAsTitle: 'name',
    defaultColumns: ['name', 'shortName', 'department'],
  },
  defaultSort: 'sortOrder',
  disableDuplicate: true,
  custom: { structure: 'catalog' },
  access: catalogAccess,
  hooks: {
    beforeChange: [wordingOnlyWithout('catalog')],
    afterChange: [relistProductsWith('category')],
    beforeDelete: [keepBuiltIn('categories', [UNCATEGORIZED]), keepWhileUsedAt('category')],
  },
  fields: [
    nameField(),
    {
      name: 'shortName',
      type: 'text',
      localized: true,
      label: { es: 'Nombre corto', en: 'Short name' },
    },
    {
      name: 'department',
      type: 'select',
      label: { es: 'Departamento', en: 'Department' },
      required: true,
      defaultValue: 'other',
      options: Object.entries(DEPARTMENT_LABELS).map(([value, label]) => ({ value, label })),
    },
    {
      name: 'sizeGuide',
      type: 'relationship',
      relationTo: 'size-guides',
      label: { es: 'Guía de tallas', en: 'Size guide' },
    },
    keyField('slug', 'name'),
    {
      name: 'sortOrder',
      type: 'number',
      label: { es: 'Orden', en: 'Order' },
      defaultValue: 100,
      admin: { position: 'sidebar' },
    },
  ],
}
