import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import { STATE_CODES, STATE_NAMES } from '@vitrina/shared/people/states'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { STANDINGS } from '@vitrina/shared/sales/staff-shipping'
import type { CollectionConfig, Field, NumberField } from 'payload'
import { allow, nobody } from '../../../platform/access/rules'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import {
  demoField,
  labelledOptions,
  localizedText,
  moneyField,
} from '../../../platform/fields/common-fields'
import { nameField } from '../../../platform/fields/name-field'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import {
  checkAndLog,
  checkAndLogRemoval,
  confirmWithTerms,
  noteBefore,
  settleKey,
  tidyPostalCodes,
  validateEstimate,
  validateGrams,
  validateKey,
  validatePostalCodes,
  validateRates,
} from '../shipping/method-rules'

const owner = allow('settings')

function gramsField(name: string, label: MessageId): NumberField {
  return { name, type: 'number', label: bothTexts(label), validate: validateGrams }
}

const rates: Field = {
  name: 'rates',
  type: 'array',
  label: bothTexts('shipping.rates'),
  labels: { singular: { es: 'Tarifa', en: 'Rate' }, plural: bothTexts('shipping.rates') },
  admin: { description: bothTexts('shipping.rates.hint') },
  validate: validateRates,
  fields: [
    {
      name: 'states',
      type: 'select',
      hasMany: true,
      label: bothTexts('shipping.field.states'),
      options: STATE_CODES.map((value) => ({ value, label: STATE_NAMES[value] })),
    },
    {
      name: 'postalCodes',
      type: 'textarea',
      label: bothTexts('shipping.field.postalCodes'),
      admin: { description: bothTexts('shipping.postalCodes.hint') },
      validate: validatePostalCodes,
      hooks: { beforeValidate: [tidyPostalCodes] },
    },
    {
      type: 'row',
      fields: [
        gramsField('upToGrams', 'shipping.field.upToGrams'),
        moneyField('price', bothTexts('shipping.field.price'), { required: true }),
      ],
    },
  ],
}

export const shippingMethods: CollectionConfig = {
  slug: 'shipping-methods',
  labels: { singular: bothTexts('activity.kind.shipping'), plural: bothTexts('shipping.methods') },
  admin: {
    group: GROUPS.shop,
    useAsTitle: 'name',
    defaultColumns: ['name', 'estimate', 'enabled', 'standing'],
  },
  defaultSort: 'id',
  disableDuplicate: true,
  custom: { structure: 'settings' },
  access: {
    read: allow('backOffice'),
    create: owner,
    update: allow('settings', 'wording'),
    delete: owner,
  },
  hooks: {
    beforeOperation: [confirmWithTerms],
    beforeChange: [wordingOnlyWithout('settings'), noteBefore],
    afterChange: [checkAndLog],
    beforeDelete: [checkAndLogRemoval],
  },
  fields: [
    nameField(),
    { ...localizedText('estimate', bothTexts('settings.estimate')), validate: validateEstimate },
    rates,
    {
      type: 'row',
      admin: { condition: ({ key }) => needsAddress(key) },
      fields: [
        moneyField('freeAbove', bothTexts('shipping.field.freeAbove')),
        gramsField('freeUpToGrams', 'shipping.field.freeUpToGrams'),
      ],
    },
    {
      name: 'enabled',
      type: 'checkbox',
      label: bothTexts('settings.offer'),
      defaultValue: true,
      admin: { position: 'sidebar' },
    },
    {
      name: 'standing',
      type: 'select',
      label: bothTexts('shipping.standing'),
      options: labelledOptions(STANDINGS, (standing) => `shipping.standing.${standing}`),
      defaultValue: 'confirmed',
      admin: {
        position: 'sidebar',
        readOnly: true,
        description: bothTexts('shipping.standing.hint'),
      },
    },
    {
      name: 'key',
      type: 'text',
      label: { es: 'Clave', en: 'Key' },
      unique: true,
      access: { update: nobody },
      validate: validateKey,
      hooks: { beforeValidate: [settleKey] },
      admin: { position: 'sidebar', description: bothTexts('shipping.key.hint') },
    },
    demoField,
  ],
}
