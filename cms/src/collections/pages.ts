import type { CollectionConfig } from 'payload'
import { allow } from '../access/rules'
import {
  noteDraftSave,
  publishedOrBackOffice,
  wordingOnlyWithDrafts,
} from '../features/content/drafts'
import { localizedTextarea } from '../fields/content-fields'
import { keyField } from '../fields/key-field'
import { nameField } from '../fields/name-field'
import { GROUPS } from '../fields/navigation-groups'

export const pages: CollectionConfig = {
  slug: 'pages',
  labels: { singular: { es: 'Página', en: 'Page' }, plural: { es: 'Páginas', en: 'Pages' } },
  admin: {
    group: GROUPS.content,
    useAsTitle: 'title',
    defaultColumns: ['title', 'slug', '_status', 'updatedAt'],
    description: {
      es: 'Cada página publicada está en /pages/ seguido de su clave. Los textos iniciales son un punto de partida: ajústalos a tu tienda y pide una revisión legal.',
      en: 'Each published page is at /pages/ followed by its key. The first texts are a starting point: fit them to your shop and have a lawyer review them.',
    },
  },
  versions: { drafts: true, maxPerDoc: 50 },
  disableDuplicate: true,
  access: {
    read: publishedOrBackOffice,
    readVersions: allow('content', 'wording'),
    create: allow('content'),
    update: allow('content', 'wording'),
    delete: allow('content'),
  },
  hooks: { beforeOperation: [noteDraftSave], beforeChange: [wordingOnlyWithDrafts] },
  fields: [
    nameField('title', { es: 'Título', en: 'Title' }),
    localizedTextarea('summary', { es: 'Resumen', en: 'Summary' }),
    { name: 'body', type: 'richText', localized: true, label: { es: 'Texto', en: 'Text' } },
    keyField('slug', 'title'),
    {
      name: 'showsDeliveries',
      type: 'checkbox',
      label: { es: 'Mostrar las tarifas de envío vigentes', en: 'Show the current shipping rates' },
      defaultValue: false,
      admin: { position: 'sidebar' },
    },
  ],
}
