import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { otherLocale } from '@vitrina/shared/i18n/locales'
import { isRecord } from '@vitrina/shared/platform/is-record'
import type { TextField, TextFieldSingleValidation } from 'payload'
import { say } from '../http/language'
import { hasTextAt } from './store'

function problemOf(text: unknown): MessageId | undefined {
  if (text != null && typeof text !== 'string') return 'field.invalid'
  return text?.trim() && text.length > MAX_NAME_LENGTH ? 'field.tooLong' : undefined
}

// `required` would block every save in the language that has no text yet.
const validate: TextFieldSingleValidation = async (value, { collectionSlug, id, name, req }) => {
  const hasBoth = req.locale === 'all' && isRecord(value)
  const texts: unknown[] = hasBoth ? Object.values(value) : [value]
  const problem = texts.map(problemOf).find(Boolean)
  if (problem) return say(req, problem)
  if (texts.some((text) => String(text ?? '').trim())) return true
  if (hasBoth || !id || !collectionSlug) return say(req, 'validation.name')

  const other = `${name}.${otherLocale(req.locale === 'en' ? 'en' : 'es')}`
  return (await hasTextAt(req, collectionSlug, String(id), other)) || say(req, 'validation.name')
}

/** A top-level localized text that at least one language must have. */
export function nameField(name = 'name'): TextField {
  return { name, label: { es: 'Nombre', en: 'Name' }, type: 'text', localized: true, validate }
}
