import { UNCATEGORIZED, type Department } from '@vitrina/shared/catalog/catalog-terms'
import type { AgeGroup, Gender } from '@vitrina/shared/catalog/feed-audience'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { CollectionConfig, Option } from 'payload'
import { setByServer } from '../../../platform/access/rules'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import { keyField } from '../../../platform/fields/common-fields'
import { nameField } from '../../../platform/fields/name-field'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { relistProductsWith } from '../listings/refresh-listings'
import { claimCategorySlug } from '../product-collections/collection-rules'
import { catalogAccess, keepBuiltIn, keepWhileUsedAt } from './term-rules'

const DEPARTMENT_LABELS: Record<Department, Record<Locale, string>> = {
  clothing: { es: 'Ropa', en: 'Clothing' },
  shoes: { es: 'Calzado', en: 'Shoes' },
  accessories: { es: 'Accesorios', en: 'Accessories' },
  bags: { es: 'Bolsas', en: 'Bags' },
  home: { es: 'Hogar', en: 'Home' },
  other: { es: 'Otros', en: 'Other' },
}

const GENDER_LABELS: Record<Gender, Record<Locale, string>> = {
  female: { es: 'Mujer', en: 'Female' },
  male: { es: 'Hombre', en: 'Male' },
  unisex: { es: 'Unisex', en: 'Unisex' },
}

const AGE_GROUP_LABELS: Record<AgeGroup, Record<Locale, string>> = {
  newborn: { es: 'Hasta 3 meses', en: 'Up to 3 months' },
  infant: { es: 'De 3 a 12 meses', en: '3 to 12 months' },
  toddler: { es: 'De 1 a 5 años', en: '1 to 5 years' },
  kids: { es: 'De 5 a 13 años', en: '5 to 13 years' },
  adult: { es: 'Adolescentes y adultos', en: 'Teens and adults' },
}

const FOR_GOOGLE: Record<Locale, string> = {
  es: 'Para Google Shopping. Si no eliges nada, se deduce de la categoría.',
  en: 'For Google Shopping. Left blank, it is worked out from the category.',
}

function optionsOf(labels: Record<string, Record<Locale, string>>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }))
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
    beforeChange: [wordingOnlyWithout('catalog'), claimCategorySlug],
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
      options: optionsOf(DEPARTMENT_LABELS),
    },
    {
      name: 'sizeGuide',
      type: 'relationship',
      relationTo: 'size-guides',
      label: { es: 'Guía de tallas', en: 'Size guide' },
    },
    keyField('slug', 'name'),
    {
      name: 'formerSlugs',
      type: 'text',
      hasMany: true,
      label: { es: 'Claves anteriores', en: 'Former keys' },
      access: setByServer,
      admin: { hidden: true },
    },
    {
      name: 'sortOrder',
      type: 'number',
      label: { es: 'Orden', en: 'Order' },
      defaultValue: 100,
      admin: { position: 'sidebar' },
    },
    {
      name: 'gender',
      type: 'select',
      label: { es: 'Género', en: 'Gender' },
      options: optionsOf(GENDER_LABELS),
      admin: { position: 'sidebar', description: FOR_GOOGLE },
    },
    {
      name: 'ageGroup',
      type: 'select',
      label: { es: 'Edad', en: 'Age group' },
      options: optionsOf(AGE_GROUP_LABELS),
      admin: { position: 'sidebar', description: FOR_GOOGLE },
    },
  ],
}
