import type { Locale } from '@vitrina/shared/i18n/locales'
import { DISCOUNT_KINDS, MAX_CODE_LENGTH, normalizeCode } from '@vitrina/shared/sales/discount'
import type {
  CollectionConfig,
  DateFieldValidation,
  NumberField,
  NumberFieldSingleValidation,
} from 'payload'
import { allow, setByServer } from '../../../platform/access/rules'
import { demoField, labelledOptions, moneyField } from '../../../platform/fields/common-fields'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { say } from '../../../platform/http/language'
import { logDiscountChange, logDiscountRemoval } from '../discounts/log-discounts'
import { forgetUses, refreshUsesForQuery, showUses } from '../discounts/show-uses'

const owner = allow('discounts')
const withTime = { date: { pickerAppearance: 'dayAndTime' } } as const
const amount = moneyField('amount', { es: 'Monto', en: 'Amount' }, { required: true })

const validateLimit: NumberFieldSingleValidation = (value, { req }) =>
  value == null || (Number.isInteger(value) && value > 0) || say(req, 'validation.limit')

const validateEnd: DateFieldValidation = (value, { req, siblingData }) => {
  const start = 'startsAt' in siblingData && siblingData.startsAt
  return (
    !value ||
    new Date(value) > new Date(String(start || 0)) ||
    say(req, 'validation.endsAfterStart')
  )
}

function limitField(name: string, label: Record<Locale, string>): NumberField {
  return { name, label, type: 'number', hasMany: false, validate: validateLimit }
}

export const discounts: CollectionConfig = {
  slug: 'discounts',
  labels: {
    singular: { es: 'Descuento', en: 'Discount' },
    plural: { es: 'Descuentos', en: 'Discounts' },
  },
  admin: {
    group: GROUPS.sales,
    useAsTitle: 'code',
    defaultColumns: ['code', 'kind', 'uses', 'endsAt', 'active'],
  },
  disableDuplicate: true,
  access: { read: owner, create: owner, update: owner, delete: owner },
  hooks: {
    beforeOperation: [refreshUsesForQuery],
    afterChange: [logDiscountChange],
    beforeDelete: [logDiscountRemoval],
    afterDelete: [forgetUses],
  },
  fields: [
    {
      name: 'code',
      type: 'text',
      label: { es: 'Código', en: 'Code' },
      required: true,
      unique: true,
      maxLength: MAX_CODE_LENGTH,
      hooks: { beforeValidate: [({ value }) => value && normalizeCode(String(value))] },
    },
    {
      name: 'kind',
      type: 'select',
      label: { es: 'Tipo', en: 'Kind' },
      required: true,
      defaultValue: 'percent',
      options: labelledOptions(DISCOUNT_KINDS, (kind) => `discountKind.${kind}`),
    },
    {
      name: 'percent',
      type: 'number',
      label: { es: 'Porcentaje', en: 'Percent' },
      required: true,
      min: 1,
      max: 100,
      admin: { condition: ({ kind }) => kind === 'percent' },
    },
    {
      ...amount,
      admin: { components: amount.admin?.components, condition: ({ kind }) => kind === 'amount' },
    },
    moneyField('minimum', { es: 'Compra mínima', en: 'Minimum purchase' }),
    {
      type: 'row',
      fields: [
        { name: 'startsAt', type: 'date', label: { es: 'Empieza', en: 'Starts' }, admin: withTime },
        {
          name: 'endsAt',
          type: 'date',
          label: { es: 'Termina', en: 'Ends' },
          admin: { ...withTime, custom: { isEnd: true } },
          validate: validateEnd,
        },
      ],
    },
    {
      type: 'row',
      fields: [
        limitField('maxUses', { es: 'Límite de usos', en: 'Limit in total' }),
        limitField('maxUsesPerCustomer', {
          es: 'Límite por cliente',
          en: 'Limit for each customer',
        }),
      ],
    },
    {
      name: 'active',
      type: 'checkbox',
      label: { es: 'Activo', en: 'Active' },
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
    demoField,
  ],
}
