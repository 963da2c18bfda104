import { MAX_OPTIONS, MAX_VARIANTS } from '@vitrina/shared/catalog/catalog-terms'
import { STOCK_STATUSES } from '@vitrina/shared/stock/stock-status'
import type { CollectionConfig, Field } from 'payload'
import { allow, setByServer, visibleOrBackOffice } from '../access/rules'
import { wordingOnlyWithout } from '../access/wording-only'
import { logPrices } from '../features/activity/log-changes'
import { checkVariants, combinationOf } from '../features/catalog/check-variants'
import { identifyProduct } from '../features/catalog/identify-product'
import { listProduct, unlistProduct } from '../features/listings/listing-hooks'
import { deleteProductReviews } from '../features/reviews/review-hooks'
import { addStockFields } from '../features/stock/add-stock-fields'
import { openStockLevels } from '../features/stock/open-stock-levels'
import { demoField } from '../fields/demo-field'
import { keepRowIds } from '../fields/keep-row-ids'
import { labelledOptions } from '../fields/labelled-options'
import { moneyField } from '../fields/money-field'
import { nameField } from '../fields/name-field'
import { GROUPS } from '../fields/navigation-groups'

const images: Field = {
  name: 'images',
  type: 'array',
  label: { es: 'Fotos', en: 'Photos' },
  labels: { singular: { es: 'Foto', en: 'Photo' }, plural: { es: 'Fotos', en: 'Photos' } },
  fields: [
    { name: 'image', type: 'upload', relationTo: 'media', label: { es: 'Foto', en: 'Photo' } },
    {
      name: 'color',
      type: 'relationship',
      relationTo: 'option-values',
      label: { es: 'Color que muestra', en: 'Color it shows' },
    },
  ],
}

const variants: Field = {
  name: 'variants',
  type: 'array',
  label: { es: 'Variantes', en: 'Variants' },
  labels: {
    singular: { es: 'Variante', en: 'Variant' },
    plural: { es: 'Variantes', en: 'Variants' },
  },
  required: true,
  minRows: 1,
  maxRows: MAX_VARIANTS,
  defaultValue: [{ price: 0 }],
  hooks: { beforeValidate: [keepRowIds(combinationOf)] },
  fields: [
    {
      name: 'optionValues',
      type: 'relationship',
      relationTo: 'option-values',
      hasMany: true,
      label: { es: 'Valores', en: 'Values' },
    },
    {
      type: 'row',
      fields: [
        { name: 'sku', type: 'text', label: 'SKU', maxLength: 100 },
        moneyField('price', { es: 'Precio', en: 'Price' }, { required: true, defaultValue: 0 }),
        moneyField('compareAtPrice', {
          es: 'Precio antes de la oferta',
          en: 'Price before the sale',
        }),
      ],
    },
  ],
}

const sidebar: Field[] = [
  {
    name: 'number',
    type: 'number',
    label: { es: 'Número', en: 'Number' },
    unique: true,
    access: setByServer,
    admin: { position: 'sidebar' },
  },
  {
    name: 'handle',
    type: 'text',
    label: { es: 'Identificador para importar', en: 'Handle for imports' },
    unique: true,
    admin: { position: 'sidebar' },
    hooks: { beforeDuplicate: [() => ''] },
  },
  {
    name: 'category',
    type: 'relationship',
    relationTo: 'categories',
    label: { es: 'Categoría', en: 'Category' },
    index: true,
    admin: { position: 'sidebar' },
  },
  {
    name: 'visible',
    type: 'checkbox',
    label: { es: 'Visible en la tienda', en: 'Visible in the shop' },
    defaultValue: true,
    admin: { position: 'sidebar' },
  },
  {
    name: 'featured',
    type: 'checkbox',
    label: { es: 'Destacado', en: 'Featured' },
    defaultValue: false,
    admin: { position: 'sidebar' },
  },
  {
    name: 'stock',
    type: 'number',
    label: { es: 'Existencias', en: 'Stock' },
    virtual: true,
    admin: {
      position: 'sidebar',
      readOnly: true,
      description: { es: 'Se ajustan en /admin/products.', en: 'Adjust it in /admin/products.' },
    },
  },
  {
    name: 'status',
    type: 'select',
    label: { es: 'Estado', en: 'Status' },
    options: labelledOptions(STOCK_STATUSES, (status) => `stockStatus.${status}`),
    virtual: true,
    admin: { position: 'sidebar', readOnly: true },
  },
  demoField,
]

export const products: CollectionConfig<'products'> = {
  slug: 'products',
  labels: {
    singular: { es: 'Producto', en: 'Product' },
    plural: { es: 'Productos', en: 'Products' },
  },
  admin: {
    group: GROUPS.catalog,
    useAsTitle: 'name',
    defaultColumns: ['name', 'category', 'lowestPrice', 'stock', 'visible', 'updatedAt'],
  },
  versions: { maxPerDoc: 50 },
  access: {
    read: visibleOrBackOffice,
    readVersions: allow('backOffice'),
    create: allow('catalog'),
    update: allow('catalog', 'wording'),
    delete: allow('catalog'),
  },
  hooks: {
    beforeChange: [wordingOnlyWithout('catalog'), identifyProduct, checkVariants],
    afterChange: [openStockLevels, listProduct, logPrices],
    afterDelete: [unlistProduct, deleteProductReviews],
    afterOperation: [addStockFields],
  },
  fields: [
    { ...nameField(), admin: { components: { Cell: '/components/product-cells#ProductCell' } } },
    {
      name: 'lowestPrice',
      type: 'ui',
      label: { es: 'Precio desde', en: 'Price from' },
      admin: { components: { Cell: '/components/product-cells#LowestPriceCell' } },
    },
    {
      name: 'description',
      type: 'richText',
      localized: true,
      label: { es: 'Descripción', en: 'Description' },
    },
    images,
    {
      name: 'options',
      type: 'relationship',
      relationTo: 'options',
      hasMany: true,
      maxRows: MAX_OPTIONS,
      label: { es: 'Opciones', en: 'Options' },
    },
    variants,
    ...sidebar,
  ],
}
