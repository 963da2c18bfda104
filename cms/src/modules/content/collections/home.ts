import type { GlobalConfig, TextFieldSingleValidation } from 'payload'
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
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { say } from '../../../platform/http/language'

const description = localizedTextarea('description', { es: 'Descripción', en: 'Description' })

const validatePath: TextFieldSingleValidation = (value, { req }) =>
  /^\/(?![/\\])\S*$/.test(value ?? '') || say(req, 'validation.path')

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
              validate: validatePath,
            },
          ],
        },
      ],
    },
  ],
}
