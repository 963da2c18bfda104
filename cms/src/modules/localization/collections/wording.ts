import type { CollectionConfig } from 'payload'
import { allow } from '../../../platform/access/rules'

/** A document for each message that was ever overridden. Only `saveWording` writes it. */
export const wording: CollectionConfig = {
  slug: 'wording',
  labels: {
    singular: { es: 'Texto de la tienda', en: 'Shop wording' },
    plural: { es: 'Textos de la tienda', en: 'Shop wording' },
  },
  typescript: { interface: 'WordingOverride' },
  graphQL: false,
  admin: { hidden: true, useAsTitle: 'key' },
  access: { read: allow('wording') },
  fields: [
    {
      name: 'key',
      type: 'text',
      label: { es: 'Mensaje', en: 'Message' },
      required: true,
      unique: true,
    },
    { name: 'text', type: 'textarea', label: { es: 'Texto', en: 'Text' }, localized: true },
  ],
}
