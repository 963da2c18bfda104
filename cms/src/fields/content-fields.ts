import type { Locale } from '@vitrina/shared/i18n/locales'
import type { TextareaField, TextField, UploadField } from 'payload'

type Label = Record<Locale, string>

export function localizedText(name: string, label: Label): TextField {
  return { name, label, type: 'text', localized: true }
}

export function localizedTextarea(name: string, label: Label): TextareaField {
  return { name, label, type: 'textarea', localized: true }
}

export const titleField = localizedText('title', { es: 'Título', en: 'Title' })

export const imageField: UploadField = {
  name: 'image',
  type: 'upload',
  relationTo: 'media',
  label: { es: 'Foto', en: 'Photo' },
}
