import { slugify } from '@vitrina/shared/text/slugify'
import type { TextField } from 'payload'

/** A name for addresses and filters. It is made from `source` once, and a rename leaves it alone. */
export function keyField(name: string, source: string, { unique = true } = {}): TextField {
  return {
    name,
    label: { es: 'Clave', en: 'Key' },
    type: 'text',
    unique,
    index: true,
    admin: {
      position: 'sidebar',
      description: {
        es: 'Aparece en los enlaces y no cambia. Déjala vacía para tomarla del nombre.',
        en: 'Appears in links and never changes. Leave it empty to take it from the name.',
      },
    },
    hooks: {
      beforeValidate: [
        ({ originalDoc, siblingData, value }) =>
          originalDoc?.[name] ||
          slugify(String(value || siblingData[source] || '')) ||
          crypto.randomUUID(),
      ],
    },
  }
}
