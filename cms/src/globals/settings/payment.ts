import type { Locale } from '@vitrina/shared/i18n/locales'
import { bothTexts } from '@vitrina/shared/messages/translate'
import type { PaymentMethod } from '@vitrina/shared/orders/payment-methods'
import { isClabe, normalizeClabe } from '@vitrina/shared/settings/clabe'
import { MAX_HOLD_HOURS, type PaymentGroup } from '@vitrina/shared/settings/settings-terms'
import type { Field, Tab, TextFieldSingleValidation } from 'payload'
import { say } from '../../lib/language'

interface Terms {
  hours: number
  description?: Record<Locale, string>
}

const validateClabe: TextFieldSingleValidation = (value, { req }) =>
  !value || isClabe(value) || say(req, 'field.clabe')

function methodGroup(
  name: PaymentGroup,
  method: PaymentMethod,
  terms: Terms,
  more: Field[] = [],
): Field {
  const { hours, description } = terms
  return {
    name,
    type: 'group',
    label: bothTexts(`payment.${method}`),
    admin: { description },
    fields: [
      {
        name: 'enabled',
        type: 'checkbox',
        label: { es: 'Ofrecer', en: 'Offer it' },
        defaultValue: true,
      },
      {
        name: 'holdHours',
        type: 'number',
        label: { es: 'Horas para pagar', en: 'Hours to pay' },
        required: true,
        defaultValue: hours,
        min: 1,
        max: MAX_HOLD_HOURS[name],
      },
      ...more,
    ],
  }
}

function walletField(name: string, wallet: string): Field {
  return {
    name,
    type: 'checkbox',
    defaultValue: true,
    label: { es: `Mencionar ${wallet} al pagar`, en: `Mention ${wallet} at checkout` },
    admin: {
      description: {
        es: 'Se activa o se apaga en el panel de Stripe.',
        en: 'It is turned on or off in Stripe’s dashboard.',
      },
    },
  }
}

const needsKeys = (provider: string): Record<Locale, string> => ({
  es: `Se ofrece cuando el servidor tiene las claves de ${provider}.`,
  en: `It is offered once the server has ${provider}’s keys.`,
})

export const paymentTab: Tab = {
  name: 'payment',
  label: { es: 'Pagos', en: 'Payment' },
  fields: [
    methodGroup(
      'transfer',
      'transfer',
      {
        hours: 48,
        description: {
          es: 'Se ofrece en cuanto haya una CLABE.',
          en: 'It is offered once there is a CLABE.',
        },
      },
      [
        {
          type: 'row',
          fields: [
            { name: 'bank', type: 'text', label: { es: 'Banco', en: 'Bank' } },
            { name: 'holder', type: 'text', label: { es: 'Titular', en: 'Account holder' } },
            {
              name: 'clabe',
              type: 'text',
              label: 'CLABE',
              validate: validateClabe,
              hooks: { beforeValidate: [({ value }) => value && normalizeClabe(String(value))] },
            },
          ],
        },
      ],
    ),
    methodGroup('inStore', 'in-store', { hours: 72 }),
    methodGroup('whatsapp', 'whatsapp', {
      hours: 24,
      description: {
        es: 'Se ofrece en cuanto la tienda tenga WhatsApp.',
        en: 'It is offered once the shop has a WhatsApp number.',
      },
    }),
    methodGroup('card', 'card', { hours: 1, description: needsKeys('Stripe') }, [
      walletField('applePay', 'Apple Pay'),
      walletField('googlePay', 'Google Pay'),
    ]),
    methodGroup('oxxo', 'oxxo', { hours: 72, description: needsKeys('Stripe') }),
    methodGroup('paypal', 'paypal', { hours: 3, description: needsKeys('PayPal') }),
  ],
}
