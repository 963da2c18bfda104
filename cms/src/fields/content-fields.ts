import type { Locale } from '@vitrina/shared/i18n/locales'
import type { ArrayField, GlobalConfig, TextareaField, TextField, UploadField } from 'payload'

type Label = Record<Locale, string>

export function localizedText(name: string, label: Label): TextField {
  return { name, label, type: 'text', localized: true }
}

export function localizedTextarea(name: string, label: Label): TextareaField {
  return { name, label, type: 'textarea', localized: true }
}

/** For an array's `admin`: each row is headed by the text in its field of this name. */
export function rowsNamedBy(source: string): ArrayField['admin'] {
  const path = '/components/content-row-label#ContentRowLabel'
  return { components: { RowLabel: { path, clientProps: { source } } } }
}

/** For a global's `admin.preview`: the shop page that shows it, in the language being edited. */
export function shownAt(path: string): NonNullable<GlobalConfig['admin']>['preview'] {
  return (_, { locale }) => `/${locale}${path}`
}

export const titleField = localizedText('title', { es: 'Título', en: 'Title' })

export const imageField: UploadField = {
  name: 'image',
  type: 'upload',
  relationTo: 'media',
  label: { es: 'Foto', en: 'Photo' },
}
