import type { Field, GlobalConfig, TextFieldSingleValidation } from 'payload'
import { allow, anyone } from '../access/rules'
import { wordingOnlyWithout } from '../access/wording-only'
import { keepRowIds } from '../fields/keep-row-ids'
import { GROUPS } from '../fields/navigation-groups'
import { say } from '../lib/language'

const title: Field = {
  name: 'title',
  type: 'text',
  localized: true,
  label: { es: 'Título', en: 'Title' },
}
const description: Field = {
  name: 'description',
  type: 'textarea',
  localized: true,
  label: { es: 'Descripción', en: 'Description' },
}
const image: Field = {
  name: 'image',
  type: 'upload',
  relationTo: 'media',
  label: { es: 'Foto', en: 'Photo' },
}

const validatePath: TextFieldSingleValidation = (value, { req }) =>
  /^\/(?![/\\])\S*$/.test(value ?? '') || say(req, 'validation.path')

export const home: GlobalConfig = {
  slug: 'home',
  label: { es: 'Página de inicio', en: 'Home page' },
  admin: { group: GROUPS.content },
  access: { read: anyone, update: allow('content', 'wording') },
  hooks: { beforeChange: [wordingOnlyWithout('content')] },
  fields: [
    {
      name: 'hero',
      type: 'group',
      label: { es: 'Portada', en: 'Hero' },
      fields: [
        {
          name: 'badge',
          type: 'text',
          localized: true,
          label: { es: 'Saludo', en: 'Welcome badge' },
        },
        title,
        description,
        image,
        {
          name: 'caption',
          type: 'text',
          localized: true,
          label: { es: 'Pie de foto', en: 'Caption' },
        },
      ],
    },
    {
      name: 'seasonal',
      type: 'group',
      label: { es: 'Colección de temporada', en: 'Seasonal collection' },
      fields: [
        title,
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
          hooks: { beforeValidate: [keepRowIds()] },
          fields: [
            title,
            description,
            image,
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
