import type { ArrayFieldValidation, CollectionConfig } from 'payload'
import { allow, anyone } from '../../../platform/access/rules'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import {
  localizedText,
  localizedTextarea,
  rowsNamedBy,
} from '../../../platform/fields/common-fields'
import { keepRowIds } from '../../../platform/fields/keep-row-ids'
import { nameField } from '../../../platform/fields/name-field'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { say } from '../../../platform/http/language'

const validateValues: ArrayFieldValidation = (values, { data, req }) => {
  const count = 'measures' in data && Array.isArray(data.measures) ? data.measures.length : 0
  // The admin's form gives an array as the number of its rows.
  const given = Array.isArray(values) ? values.length : Number(values ?? 0)
  return given === count || say(req, 'validation.sizeValues', { count })
}

export const sizeGuides: CollectionConfig = {
  slug: 'size-guides',
  labels: {
    singular: { es: 'Guía de tallas', en: 'Size guide' },
    plural: { es: 'Guías de tallas', en: 'Size guides' },
  },
  admin: {
    group: GROUPS.content,
    useAsTitle: 'name',
    defaultColumns: ['name', 'updatedAt'],
    description: {
      es: 'Una guía aparece en los productos de las categorías que la eligen.',
      en: 'A guide shows on the products of the categories that choose it.',
    },
  },
  custom: { structure: 'content' },
  access: {
    read: anyone,
    create: allow('content'),
    update: allow('content', 'wording'),
    delete: allow('content'),
  },
  hooks: { beforeChange: [wordingOnlyWithout('content')] },
  fields: [
    nameField(),
    localizedTextarea('advice', { es: 'Cómo medirse', en: 'How to measure' }),
    {
      name: 'measures',
      type: 'array',
      label: { es: 'Medidas (columnas)', en: 'Measures (columns)' },
      labels: {
        singular: { es: 'Medida', en: 'Measure' },
        plural: { es: 'Medidas', en: 'Measures' },
      },
      maxRows: 8,
      admin: rowsNamedBy('name'),
      hooks: { beforeValidate: [keepRowIds()] },
      fields: [localizedText('name', { es: 'Nombre y unidad', en: 'Name and unit' })],
    },
    {
      name: 'sizes',
      type: 'array',
      label: { es: 'Tallas (filas)', en: 'Sizes (rows)' },
      labels: { singular: { es: 'Talla', en: 'Size' }, plural: { es: 'Tallas', en: 'Sizes' } },
      admin: rowsNamedBy('label'),
      hooks: { beforeValidate: [keepRowIds()] },
      fields: [
        localizedText('label', { es: 'Talla', en: 'Size' }),
        {
          name: 'cells',
          type: 'array',
          label: {
            es: 'Valores, en el orden de las medidas',
            en: 'Values, in the measures’ order',
          },
          labels: {
            singular: { es: 'Valor', en: 'Value' },
            plural: { es: 'Valores', en: 'Values' },
          },
          validate: validateValues,
          hooks: { beforeValidate: [keepRowIds()] },
          fields: [
            { name: 'value', type: 'text', required: true, label: { es: 'Valor', en: 'Value' } },
          ],
        },
      ],
    },
  ],
}
