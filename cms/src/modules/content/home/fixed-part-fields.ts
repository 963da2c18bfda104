import type { Field, NamedGroupField } from 'payload'
import { PLACES } from '../links/link-kinds'

const text = (name: string): Field => ({ name, type: 'text', localized: true })
const description = (): Field => ({ name: 'description', type: 'textarea', localized: true })
const image = (): Field => ({ name: 'image', type: 'upload', relationTo: 'media' })

/** The shapes of `hero` and `seasonal` in REST and GraphQL. fixed-parts.ts reads and writes them. */
export function fixedPartFields(): NamedGroupField[] {
  const link: Field = {
    name: 'link',
    type: 'text',
    required: true,
    defaultValue: PLACES.catalog.to,
  }
  const cards: Field = {
    name: 'cards',
    type: 'array',
    fields: [text('title'), description(), image(), link],
  }
  return [
    {
      name: 'hero',
      type: 'group',
      fields: [text('badge'), text('title'), description(), image(), text('caption')],
    },
    { name: 'seasonal', type: 'group', fields: [text('title'), description(), cards] },
  ]
}
