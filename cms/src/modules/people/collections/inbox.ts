import { DEFAULT_LOCALE, LOCALES } from '@vitrina/shared/i18n/locales'
import type { CollectionConfig } from 'payload'
import { allow, setByServer } from '../../../platform/access/rules'
import { labelledOptions } from '../../../platform/fields/common-fields'
import { GROUPS } from '../../../platform/fields/navigation-groups'

const asWritten = { required: true, access: setByServer }

/** What people write in the contact form. */
export const inbox: CollectionConfig = {
  slug: 'messages',
  labels: {
    singular: { es: 'Mensaje', en: 'Message' },
    plural: { es: 'Mensajes', en: 'Messages' },
  },
  admin: {
    group: GROUPS.sales,
    useAsTitle: 'subject',
    defaultColumns: ['subject', 'name', 'email', 'handled', 'createdAt'],
    listSearchableFields: ['subject', 'name', 'email'],
  },
  defaultSort: '-createdAt',
  indexes: [{ fields: ['handled', 'createdAt'] }],
  disableDuplicate: true,
  access: { read: allow('sales'), update: allow('sales'), delete: allow('sales') },
  fields: [
    { name: 'name', type: 'text', label: { es: 'Nombre', en: 'Name' }, ...asWritten },
    {
      name: 'email',
      type: 'email',
      label: { es: 'Correo', en: 'Email' },
      index: true,
      ...asWritten,
    },
    { name: 'subject', type: 'text', label: { es: 'Asunto', en: 'Subject' }, ...asWritten },
    { name: 'message', type: 'textarea', label: { es: 'Mensaje', en: 'Message' }, ...asWritten },
    {
      name: 'locale',
      type: 'select',
      label: { es: 'Idioma', en: 'Language' },
      options: labelledOptions(LOCALES, (locale) => `wording.in.${locale}`),
      defaultValue: DEFAULT_LOCALE,
      access: setByServer,
      admin: { position: 'sidebar' },
    },
    {
      name: 'replies',
      type: 'array',
      label: { es: 'Respuestas', en: 'Replies' },
      labels: {
        singular: { es: 'Respuesta', en: 'Reply' },
        plural: { es: 'Respuestas', en: 'Replies' },
      },
      access: setByServer,
      fields: [
        { name: 'text', type: 'textarea', label: { es: 'Texto', en: 'Text' }, required: true },
        { name: 'by', type: 'text', label: { es: 'De', en: 'From' }, required: true },
        { name: 'sentAt', type: 'date', label: { es: 'Fecha', en: 'Date' }, required: true },
        { name: 'unsent', type: 'checkbox', label: { es: 'Sin enviar', en: 'Not sent' } },
      ],
    },
    {
      name: 'handled',
      type: 'checkbox',
      label: { es: 'Atendido', en: 'Handled' },
      defaultValue: false,
      admin: { position: 'sidebar' },
    },
  ],
}
