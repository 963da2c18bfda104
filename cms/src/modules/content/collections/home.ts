import type { GlobalConfig } from 'payload'
import { allow, anyone } from '../../../platform/access/rules'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import {
  imageField,
  localizedText,
  localizedTextarea,
  rowsNamedBy,
  shownAt,
  titleField,
} from '../../../platform/fields/common-fields'
import { keepRowIds } from '../../../platform/fields/keep-row-ids'
import { typedLink } from '../../../platform/fields/link-fields'
import { GROUPS } from '../../../platform/fields/navigation-groups'

const description = localizedTextarea('description', { es: 'Descripción', en: 'Description' })

export const home: GlobalConfig = {
  slug: 'home',
  label: { es: 'Página de inicio', en: 'Home page' },
  admin: { group: GROUPS.content, preview: shownAt('') },
  custom: { structure: 'content' },
  access: { read: anyone, update: allow('content', 'wording') },
  hooks: { beforeChange: [wordingOnlyWithout('content')] },
  fields: [
    {
      name: 'hero',
      type: 'group',
      label: { es: 'Portada', en: 'Hero' },
      fields: [
        localizedText('badge', { es: 'Saludo', en: 'Welcome badge' }),
        titleField,
        description,
        imageField,
        localizedText('caption', { es: 'Pie de foto', en: 'Caption' }),
      ],
    },
    {
      name: 'seasonal',
      type: 'group',
      label: { es: 'Colección de temporada', en: 'Seasonal collection' },
      fields: [
        titleField,
        description,
        {
          name: 'cards',
          type: 'array',
          label: { es: 'Tarjetas', en: 'Cards' },
          labels: {
            singular: { es: 'Tarjeta', en: 'Card' },
            plural: { es: 'Tarjetas', en: 'Cards' },
          },
          maxRows: 6,
          admin: rowsNamedBy('title'),
          hooks: { beforeValidate: [keepRowIds()] },
          fields: [
            titleField,
            description,
            imageField,
            {
              name: 'link',
              type: 'text',
              label: { es: 'Enlace', en: 'Link' },
              required: true,
              defaultValue: '/products',
              ...typedLink,
            },
          ],
        },
      ],
    },
  ],
}
