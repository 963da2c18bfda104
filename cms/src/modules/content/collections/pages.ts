import { allow } from '../../../platform/access/rules'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { publishable } from '../articles/publishable'
import { articleBody, articleSlug, articleSummary, articleTitle } from './article-fields'
import { sectionsField } from './sections-field'

export const pages = publishable({
  slug: 'pages',
  labels: { singular: { es: 'Página', en: 'Page' }, plural: { es: 'Páginas', en: 'Pages' } },
  admin: {
    group: GROUPS.content,
    useAsTitle: 'title',
    defaultColumns: ['title', 'slug', '_status', 'updatedAt'],
    description: {
      es: 'Cada página publicada está en /pages/ seguido de su clave. Los textos iniciales son un punto de partida: ajústalos a tu tienda y pide una revisión legal.',
      en: 'Each published page is at /pages/ followed by its key. The first texts are a starting point: fit them to your shop and have a lawyer review them.',
    },
  },
  fields: [
    articleTitle('pages'),
    articleSummary,
    articleBody,
    {
      ...sectionsField({
        es: 'Van después del texto. Sin texto, la página es solo sus secciones.',
        en: 'They come after the text. With no text, the page is only its sections.',
      }),
      // Or a query could ask what a hidden one says. Visitors read them through /shop.
      access: { read: allow('backOffice') },
    },
    articleSlug('pages'),
    {
      name: 'showsDeliveries',
      type: 'checkbox',
      label: { es: 'Mostrar las tarifas de envío vigentes', en: 'Show the current shipping rates' },
      defaultValue: false,
      admin: { position: 'sidebar' },
    },
  ],
})
