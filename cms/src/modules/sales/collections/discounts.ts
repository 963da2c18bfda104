import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import {
  DISCOUNT_KINDS,
  normalizeCode,
  type Discount,
  type DiscountKind,
} from '@vitrina/shared/sales/discount'
import { discountProblems } from '@vitrina/shared/sales/discount-rules'
import type {
  CollectionConfig,
  CollectionSlug,
  Condition,
  Field,
  PayloadRequest,
  RelationshipField,
} from 'payload'
import { allow, setByServer } from '../../../platform/access/rules'
import {
  demoField,
  labelledOptions,
  localizedText,
  moneyField,
} from '../../../platform/fields/common-fields'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { say } from '../../../platform/http/language'
import { logDiscountChange, logDiscountRemoval } from '../discounts/log-discounts'
import { forgetUses, refreshUsesForQuery, showUses } from '../discounts/show-uses'

const owner = allow('discounts')
const withTime = { date: { pickerAppearance: 'dayAndTime' } } as const

type Validate = (
  value: unknown,
  options: { req: PayloadRequest; siblingData: object },
) => string | true

/** A field that `discountProblems` judges. */
function term(name: keyof Discount): { name: string; validate: Validate } {
  const validate: Validate = (value, { req, siblingData }) => {
    const problem = discountProblems({ kind: 'percent', ...siblingData, [name]: value })[name]
    return problem ? say(req, problem) : true
  }
  return { name, validate }
}

function only(...kinds: DiscountKind[]): { condition: Condition } {
  return { condition: ({ kind }) => kinds.includes(kind) }
}

function named(
  name: 'products' | 'categories' | 'collections',
  relationTo: CollectionSlug,
): RelationshipField {
  return {
    ...{ name, relationTo, type: 'relationship', hasMany: true },
    label: bothTexts(`discounts.${name}`),
    // Always ids, since it may name thousands.
    maxDepth: 0,
    admin: {
      allowCreate: false,
      ...(name === 'products' && { description: bothTexts('discounts.scope.blank') }),
    },
  }
}

const amount = moneyField('amount', { es: 'Monto', en: 'Amount' })

const fields: Field[] = [
  {
    ...localizedText('name', bothTexts('discounts.name')),
    maxLength: MAX_NAME_LENGTH,
    admin: { description: bothTexts('discounts.name.hint') },
  },
  {
    ...term('code'),
    type: 'text',
    label: bothTexts('discounts.code'),
    admin: { description: bothTexts('discounts.code.blank') },
    hooks: {
      beforeValidate: [
        ({ value }) => (value == null ? value : normalizeCode(String(value)) || null),
      ],
    },
  },
  {
    name: 'kind',
    type: 'select',
    label: bothTexts('discounts.kind'),
    required: true,
    defaultValue: 'percent',
    options: labelledOptions(DISCOUNT_KINDS, (kind) => `discountKind.${kind}`),
  },
  {
    ...term('percent'),
    type: 'number',
    label: bothTexts('discounts.percent'),
    admin: only('percent', 'sale'),
  },
  {
    ...amount,
    ...term('amount'),
    admin: { components: amount.admin?.components, ...only('amount') },
  },
  {
    type: 'row',
    fields: (['buy', 'pay'] as const).map((name) => ({
      ...term(name),
      type: 'number',
      label: bothTexts(`discounts.${name}`),
      admin: only('buy-pay'),
    })),
  },
  named('products', 'products'),
  named('categories', 'categories'),
  named('collections', 'product-collections'),
  { ...moneyField('minimum', { es: 'Compra mínima', en: 'Minimum purchase' }), ...term('minimum') },
  { name: 'excludesSale', type: 'checkbox', label: bothTexts('discounts.excludesSale') },
  { ...term('firstOrderOnly'), type: 'checkbox', label: bothTexts('discounts.firstOrderOnly') },
  {
    type: 'row',
    fields: [
      { name: 'startsAt', type: 'date', label: { es: 'Empieza', en: 'Starts' }, admin: withTime },
      {
        ...term('endsAt'),
        type: 'date',
        label: { es: 'Termina', en: 'Ends' },
        admin: { ...withTime, custom: { isEnd: true } },
      },
    ],
  },
  {
    type: 'row',
    fields: (['maxUses', 'maxUsesPerCustomer'] as const).map((name) => ({
      ...term(name),
      type: 'number',
      label: bothTexts(`discounts.${name}`),
    })),
  },
  {
    name: 'active',
    type: 'checkbox',
    label: bothTexts('discounts.active'),
    defaultValue: true,
    admin: { position: 'sidebar' },
  },
  {
    name: 'uses',
    type: 'number',
    label: { es: 'Usos', en: 'Uses' },
    defaultValue: 0,
    access: setByServer,
    hooks: { afterRead: [showUses] },
    admin: { position: 'sidebar' },
  },
  // An imported sale may be of only some of a product's variants.
  { name: 'exceptVariants', type: 'text', hasMany: true, admin: { hidden: true } },
  { name: 'imported', type: 'checkbox', access: setByServer, admin: { hidden: true } },
  demoField,
]

export const discounts: CollectionConfig = {
  slug: 'discounts',
  labels: {
    singular: { es: 'Descuento', en: 'Discount' },
    plural: { es: 'Descuentos', en: 'Discounts' },
  },
  admin: {
    group: GROUPS.sales,
    useAsTitle: 'name',
    listSearchableFields: ['name', 'code'],
    defaultColumns: ['name', 'code', 'kind', 'uses', 'endsAt', 'active'],
  },
  // Translators word its name, and must not read its code.
  custom: { isWordedOnlyAtDesk: true },
  disableDuplicate: true,
  access: { read: owner, create: owner, update: owner, delete: owner },
  hooks: {
    beforeOperation: [refreshUsesForQuery],
    afterChange: [logDiscountChange],
    beforeDelete: [logDiscountRemoval],
    afterDelete: [forgetUses],
  },
  fields,
}
