import type { Locale } from '@vitrina/shared/i18n/locales'
import { normalizePhone } from '@vitrina/shared/people/phone'
import type { TextField, TextFieldSingleValidation } from 'payload'
import { say } from '../lib/language'

const validate: TextFieldSingleValidation = (value, { req }) =>
  !value || normalizePhone(String(value)) !== null || say(req, 'field.phone')

export function phoneField(
  name = 'phone',
  label: Record<Locale, string> = { es: 'Teléfono', en: 'Phone' },
): TextField {
  return {
    name,
    label,
    type: 'text',
    validate,
    hooks: { beforeValidate: [({ value }) => (value && normalizePhone(String(value))) || value] },
  }
}
