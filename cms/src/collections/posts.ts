import type { CollectionConfig } from 'payload'
import { allow } from '../access/rules'
import {
  noteDraftSave,
  publishedOrBackOffice,
  wordingOnlyWithDrafts,
} from '../features/content/drafts'
import { imageField, localizedTextarea } from '../fields/content-fields'
import { demoField } from '../fields/demo-field'
import { keyField } from '../fields/key-field'
import { nameField } from '../fields/name-field'
import { GROUPS } from '../fields/navigation-groups'

export const posts: CollectionConfig = {
  slug: 'posts',
  labels: {
    singular: { es: 'Artículo', en: 'Post' },
    plural: { es: 'Artículos del blog', en: 'Blog posts' },
  },
  admin: {
    group: GROUPS.content,
    useAsTitle: 'title',
    defaultColumns: ['title', 'image', '_status', 'publishedAt'],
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
    imageField,
    { name: 'body', type: 'richText', localized: true, label: { es: 'Texto', en: 'Text' } },
    keyField('slug', 'title'),
    { name: 'publishedAt', type: 'date', index: true, label: { es: 'Fecha', en: 'Date' } },
    demoField,
  ],
}
