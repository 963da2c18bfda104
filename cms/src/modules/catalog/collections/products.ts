import { MAX_NAME_LENGTH, MAX_OPTIONS, MAX_VARIANTS } from '@vitrina/shared/catalog/catalog-terms'
import { lowStockSchema } from '@vitrina/shared/catalog/product-schemas'
import { STOCK_STATUSES } from '@vitrina/shared/catalog/stock-status'
import {
  fitsField,
  GUARDED_CODES,
  problemOf,
  VARIANT_FIELDS,
  withUnit,
  type VariantField,
} from '@vitrina/shared/catalog/variant-fields'
import { inEachLocale } from '@vitrina/shared/i18n/locales'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import { can } from '@vitrina/shared/people/roles'
import { stripInvisible } from '@vitrina/shared/platform/strip-invisible'
import type {
  Access,
  CollectionConfig,
  Field,
  FieldHook,
  NumberField,
  NumberFieldSingleValidation,
  PayloadRequest,
  TextField,
  TextFieldSingleValidation,
} from 'payload'
import { keptInRestoresWithout, privateTo } from '../../../platform/access/private-field'
import { allow, setByServer } from '../../../platform/access/rules'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import { demoField, labelledOptions, moneyField } from '../../../platform/fields/common-fields'
import { nameField } from '../../../platform/fields/name-field'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { searchFields } from '../../../platform/fields/search-fields'
import { say } from '../../../platform/http/language'
import { keepIfDeleted } from '../categories/keep-if-deleted'
import { keepUntracked, nameAsCopy } from '../products/duplicate-product'
import {
  applyRulesAfter,
  applyRulesBefore,
  forgetProduct,
  keepServerFields,
  keepVariantIds,
} from '../products/product-hooks'
import { addStockFields } from '../stock/show-stock'
import { tagsField } from './tags-field'

const visibleOrBackOffice: Access = ({ req }) =>
  can(req.user, 'backOffice') || { visible: { equals: true } }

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

function inputOf(field: VariantField): NumberField | TextField {
  const { name, kind, max, unit, isRequired, problem, cmsLabel = field.label } = field
  const label = inEachLocale((locale) => withUnit(bothTexts(cmsLabel)[locale], unit))
  if (kind === 'text' && !problem) return { name, type: 'text', label, maxLength: max }
  if (kind === 'text') {
    const validate: TextFieldSingleValidation = (value, { req }) =>
      value == null ||
      (typeof value === 'string' && value.length <= max) ||
      say(req, problemOf(field))
    return { name, type: 'text', label, validate }
  }

  const validate: NumberFieldSingleValidation = (value, { req }) =>
    fitsField(value, field) || (value == null && !isRequired) || say(req, problemOf(field))
  const rules = { validate, ...(isRequired && { required: true, defaultValue: 0 }) }
  const admin = kind === 'money' ? moneyField(name, label).admin : undefined
  return { name, type: 'number', label, ...(admin && { admin }), ...rules }
}

const trimmed: FieldHook = ({ value }) => (typeof value === 'string' ? value.trim() : value)

const visibleOnly: FieldHook = ({ value }) =>
  typeof value === 'string' ? stripInvisible(value) : value

function payloadField(field: VariantField): Field {
  const { kind, isCopied, onlyFor, place } = field
  // Otherwise filling in a weight would close every earlier wording to editors.
  const beforeValidate = place === 'more' ? [keptInRestoresWithout('catalog')] : []
  const { access, hooks } = onlyFor ? privateTo(onlyFor) : { access: {}, hooks: { beforeValidate } }
  const beforeDuplicate = isCopied ? [] : [(): null => null]
  const beforeChange = [
    ...(kind === 'text' ? [visibleOnly] : []),
    ...(GUARDED_CODES.includes(field) ? [trimmed] : []),
  ]
  return {
    ...inputOf(field),
    access: { ...access },
    hooks: { beforeChange, ...hooks, beforeDuplicate },
  }
}

function rowOf(fields: VariantField[]): Field {
  return { type: 'row', admin: { className: 'shop-even-row' }, fields: fields.map(payloadField) }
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
  hooks: { beforeValidate: [keepVariantIds] },
  fields: [
    {
      name: 'optionValues',
      type: 'relationship',
      relationTo: 'option-values',
      hasMany: true,
      label: { es: 'Valores', en: 'Values' },
    },
    rowOf(VARIANT_FIELDS.filter(({ place }) => place !== 'more')),
    rowOf(VARIANT_FIELDS.filter(({ place }) => place === 'more')),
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
    name: 'slug',
    type: 'text',
    label: bothTexts('addresses.slug'),
    unique: true,
    maxLength: MAX_NAME_LENGTH,
    admin: { position: 'sidebar', description: bothTexts('addresses.slug.hint') },
    hooks: { beforeDuplicate: [() => ''] },
  },
  {
    name: 'handle',
    type: 'text',
    label: { es: 'Identificador para importar', en: 'Handle for imports' },
    unique: true,
    admin: { position: 'sidebar' },
    hooks: { beforeDuplicate: [nameAsCopy] },
  },
  {
    name: 'category',
    type: 'relationship',
    relationTo: 'categories',
    label: { es: 'Categoría', en: 'Category' },
    index: true,
    admin: { position: 'sidebar' },
    hooks: { beforeValidate: [keepIfDeleted] },
  },
  tagsField,
  {
    name: 'visible',
    type: 'checkbox',
    label: { es: 'Visible en la tienda', en: 'Visible in the shop' },
    defaultValue: true,
    admin: { position: 'sidebar' },
    hooks: { beforeDuplicate: [() => false] },
  },
  {
    name: 'featured',
    type: 'checkbox',
    label: { es: 'Destacado', en: 'Featured' },
    defaultValue: false,
    admin: { position: 'sidebar' },
    hooks: { beforeDuplicate: [() => false] },
  },
  {
    name: 'pickupOnly',
    type: 'checkbox',
    label: bothTexts('productForm.pickupOnly'),
    defaultValue: false,
    admin: { position: 'sidebar' },
  },
  {
    name: 'lowStock',
    type: 'number',
    label: bothTexts('settings.lowStock'),
    validate: (value: unknown, { req }: { req: PayloadRequest }) =>
      lowStockSchema.nullish().safeParse(value).success || say(req, 'settings.problem.lowStock'),
    admin: { position: 'sidebar', description: bothTexts('productForm.lowStockHint') },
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
  {
    name: 'imported',
    type: 'checkbox',
    label: { es: 'Importado', en: 'Imported' },
    access: { ...setByServer, read: allow('backOffice') },
    admin: { hidden: true },
    hooks: { beforeDuplicate: [() => false] },
  },
]

const saveButton = {
  path: '/editor-ui/fields/product-save-button#ProductSaveButton',
  clientProps: {
    texts: {
      heading: bothTexts('productForm.unpriced'),
      body: bothTexts('productForm.unpriced.hint'),
      confirm: bothTexts('productForm.saveAnyway'),
      cancel: bothTexts('productForm.keepEditing'),
    },
  },
}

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
    components: {
      edit: {
        SaveButton: saveButton,
        beforeDocumentControls: ['/editor-ui/fields/copied-variants#CopiedVariants'],
      },
    },
  },
  versions: { maxPerDoc: 50 },
  custom: { structure: 'catalog' },
  access: {
    read: visibleOrBackOffice,
    readVersions: allow('backOffice'),
    create: allow('catalog'),
    update: allow('catalog', 'wording'),
    delete: allow('catalog'),
  },
  hooks: {
    beforeValidate: [keepServerFields],
    beforeChange: [wordingOnlyWithout('catalog'), applyRulesBefore],
    afterChange: [applyRulesAfter],
    afterDelete: [forgetProduct],
    afterOperation: [keepUntracked, addStockFields],
  },
  fields: [
    {
      ...nameField(),
      admin: { components: { Cell: '/editor-ui/fields/product-cells#ProductCell' } },
    },
    {
      name: 'lowestPrice',
      type: 'ui',
      label: { es: 'Precio desde', en: 'Price from' },
      admin: { components: { Cell: '/editor-ui/fields/product-cells#LowestPriceCell' } },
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
    ...searchFields(),
    ...sidebar,
  ],
}
