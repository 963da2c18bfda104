import type { Field, GlobalConfig } from 'payload'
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

const text = localizedTextarea('text', { es: 'Texto', en: 'Text' })

const values: Field = {
  name: 'items',
  type: 'array',
  label: { es: 'Valores', en: 'Values' },
  labels: { singular: { es: 'Valor', en: 'Value' }, plural: { es: 'Valores', en: 'Values' } },
  maxRows: 6,
  admin: rowsNamedBy('title'),
  hooks: { beforeValidate: [keepRowIds()] },
  fields: [titleField, text],
}

const people: Field = {
  name: 'people',
  type: 'array',
  label: { es: 'Personas', en: 'People' },
  labels: { singular: { es: 'Persona', en: 'Person' }, plural: { es: 'Personas', en: 'People' } },
  maxRows: 12,
  admin: rowsNamedBy('role'),
  hooks: { beforeValidate: [keepRowIds()] },
  fields: [
    localizedText('role', { es: 'Puesto', en: 'Role' }),
    { name: 'name', type: 'text', label: { es: 'Nombre (opcional)', en: 'Name (optional)' } },
    text,
    imageField,
  ],
}

export const about: GlobalConfig = {
  slug: 'about',
  label: { es: 'Nosotros', en: 'About page' },
  admin: { group: GROUPS.content, preview: shownAt('/about') },
  custom: { structure: 'content' },
  access: { read: anyone, update: allow('content', 'wording') },
  hooks: { beforeChange: [wordingOnlyWithout('content')] },
  fields: [
    {
      name: 'story',
      type: 'group',
      label: { es: 'Historia', en: 'Story' },
      fields: [titleField, text, imageField],
    },
    {
      name: 'mission',
      type: 'group',
      label: { es: 'Misión', en: 'Mission' },
      fields: [titleField, text],
    },
    {
      name: 'values',
      type: 'group',
      label: { es: 'Valores', en: 'Values' },
      fields: [titleField, values],
    },
    {
      name: 'team',
      type: 'group',
      label: { es: 'Equipo', en: 'Team' },
      fields: [titleField, people],
    },
  ],
}
