import { VARIANT_FIELD_NAMES } from '../catalog/variant-fields'
import { LOCALES, type Locale } from '../i18n/locales'

export const LAYOUT_NAMES = [
  'vitrina',
  'shopify',
  'woocommerce',
  'tiendanube',
  'wix',
  'sheet',
] as const
export type LayoutName = (typeof LAYOUT_NAMES)[number]

/** A file may have each of these once, in its own language, or once for each language. */
export const TEXT_FIELDS = [
  'name',
  'description',
  'category',
  'option1Name',
  'option1Value',
  'option2Name',
  'option2Value',
  'option3Name',
  'option3Value',
  'searchTitle',
  'searchDescription',
] as const
export type TextField = (typeof TEXT_FIELDS)[number]

const OTHER_FIELDS = [
  ...VARIANT_FIELD_NAMES,
  'salePrice',
  'stock',
  'size',
  'color',
  'variant',
  'pictures',
  'handle',
  'slug',
  'visible',
  'featured',
  'shortDescription',
  'status',
  'taxonomy',
  'variantPicture',
  'id',
  'type',
  'parent',
  'inStock',
  'sold',
  'surcharge',
  'discountMode',
  'discountValue',
  'categorySlug',
  'department',
  'option1Swatch',
  'option2Swatch',
  'option3Swatch',
  'tags',
  'sizeStock',
  'remarks',
  'productId',
  'variantId',
  'exported',
  'pickupOnly',
] as const

export type BaseField = TextField | (typeof OTHER_FIELDS)[number]
export type ImportField = BaseField | `${TextField}.${Locale}`

export const IMPORT_FIELDS: ImportField[] = [
  ...TEXT_FIELDS,
  ...OTHER_FIELDS,
  ...TEXT_FIELDS.flatMap((field) => LOCALES.map((locale) => `${field}.${locale}` as const)),
]

/** Several columns may hold each of these. */
export const REPEATABLE_COLUMNS: ImportField[] = [
  'pictures',
  'status',
  'inStock',
  'sold',
  'remarks',
  'sizeStock',
]

export function isTextField(field: BaseField): field is TextField {
  return TEXT_FIELDS.some((text) => text === field)
}

/** `name.en` is the field `name` in English. Its label is the message `import.field.name`. */
export function splitField(field: ImportField): { base: BaseField; locale?: Locale } {
  const [base, locale] = field.split('.') as [BaseField, Locale?]
  return { base, locale }
}
