import type { CollectionConfig } from 'payload'
import { closedRoute } from '../../../platform/access/deny-by-default'
import { allow, anyone } from '../../../platform/access/rules'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import { demoField } from '../../../platform/fields/common-fields'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { environment } from '../../../platform/process/environment'
import { refuseMissingFile } from '../../../platform/storage/picture-store'
import { relistProductsWith } from '../listings/refresh-listings'
import { IMAGE_SIZES, WEBP } from '../media/image-sizes'
import { prepareUpload } from '../media/prepare-upload'
import { explainRefusedUpload } from '../media/upload-refusals'

export const media: CollectionConfig = {
  slug: 'media',
  labels: { singular: { es: 'Foto', en: 'Photo' }, plural: { es: 'Fotos', en: 'Photos' } },
  admin: {
    group: GROUPS.content,
    defaultColumns: ['filename', 'alt', 'createdAt'],
    listSearchableFields: ['filename', 'alt'],
  },
  disableDuplicate: true,
  custom: { structure: 'media' },
  access: {
    read: anyone,
    create: allow('media'),
    update: allow('media', 'wording'),
    delete: allow('media'),
  },
  endpoints: [closedRoute('get', '/paste-url/:id?')],
  hooks: {
    afterError: [explainRefusedUpload],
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
