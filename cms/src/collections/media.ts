import type { CollectionConfig } from 'payload'
import { closedRoute } from '../access/closed-route'
import { allow, anyone } from '../access/rules'
import { wordingOnlyWithout } from '../access/wording-only'
import { relistProductsWith } from '../features/listings/listing-hooks'
import { explainOversizedUpload } from '../features/media/explain-oversized-upload'
import { IMAGE_SIZES, WEBP } from '../features/media/image-sizes'
import { prepareUpload } from '../features/media/prepare-upload'
import { refuseMissingFile } from '../features/media/refuse-missing-file'
import { demoField } from '../fields/demo-field'
import { GROUPS } from '../fields/navigation-groups'
import { environment } from '../lib/environment'

export const media: CollectionConfig = {
  slug: 'media',
  labels: { singular: { es: 'Foto', en: 'Photo' }, plural: { es: 'Fotos', en: 'Photos' } },
  admin: {
    group: GROUPS.content,
    defaultColumns: ['filename', 'alt', 'createdAt'],
    listSearchableFields: ['filename', 'alt'],
  },
  disableDuplicate: true,
  access: {
    read: anyone,
    create: allow('media'),
    update: allow('media', 'wording'),
    delete: allow('media'),
  },
  endpoints: [closedRoute('get', '/paste-url/:id?')],
  hooks: {
    afterError: [explainOversizedUpload],
    beforeOperation: [prepareUpload],
    beforeChange: [wordingOnlyWithout('media')],
    afterChange: [relistProductsWith('images.image')],
    afterDelete: [relistProductsWith('images.image')],
  },
  upload: {
    staticDir: environment.mediaDir,
    mimeTypes: ['image/*'],
    formatOptions: WEBP,
    imageSizes: IMAGE_SIZES,
    adminThumbnail: 'small',
    pasteURL: false,
    handlers: environment.s3.bucket ? [] : [refuseMissingFile],
    // Editing in place would change a file that browsers are told to keep for ever.
    crop: false,
    focalPoint: false,
    modifyResponseHeaders: ({ headers }) => {
      headers.set('Cache-Control', 'public, max-age=31536000, immutable')
      return headers
    },
  },
  fields: [
    {
      name: 'alt',
      type: 'text',
      localized: true,
      label: {
        es: 'Descripción para quien no la ve',
        en: 'Description for those who can’t see it',
      },
    },
    demoField,
  ],
}
