import type { Locale } from '@vitrina/shared/i18n/locales'
import { isAmount } from '@vitrina/shared/money/pesos'
import type { NumberField, Validate } from 'payload'
import { say } from '../lib/language'

type Options = Pick<NumberField, 'required' | 'defaultValue'>

const validate: Validate<number, unknown, unknown, NumberField> = (value, { req, required }) =>
  isAmount(value) || (value == null && !required) || say(req, 'field.amount')

/** Stored and served as centavos; typed and read as pesos. */
export function moneyField(
  name: string,
  label: Record<Locale, string>,
  options?: Options,
): NumberField {
  return {
    name,
    label,
    type: 'number',
    validate,
    admin: {
      components: {
        Field: '/components/pesos-field#PesosField',
        Cell: '/components/pesos-cell#PesosCell',
      },
    },
    ...options,
  }
}
