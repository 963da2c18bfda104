import { bothTexts } from '@vitrina/shared/messages/translate'
import { isClabe } from '@vitrina/shared/settings/clabe'
import type { Tab, TextFieldSingleValidation } from 'payload'
import { say } from '../../lib/language'

const validateClabe: TextFieldSingleValidation = (value, { req }) =>
  !value || isClabe(value) || say(req, 'field.clabe')

export const paymentTab: Tab = {
  name: 'payment',
  label: { es: 'Pagos', en: 'Payment' },
  fields: [
    { name: 'inStore', type: 'checkbox', label: bothTexts('payment.in-store'), defaultValue: true },
    {
      name: 'transfer',
      type: 'checkbox',
      label: bothTexts('payment.transfer'),
      defaultValue: true,
      admin: {
        description: {
          es: 'Se ofrece en cuanto haya una CLABE.',
          en: 'It is offered once there is a CLABE.',
        },
      },
    },
    {
      type: 'row',
      fields: [
        { name: 'bank', type: 'text', label: { es: 'Banco', en: 'Bank' } },
        { name: 'holder', type: 'text', label: { es: 'Titular', en: 'Account holder' } },
        { name: 'clabe', type: 'text', label: 'CLABE', validate: validateClabe },
      ],
    },
  ],
}
