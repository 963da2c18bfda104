import { demoField, imageField } from '../../../platform/fields/common-fields'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { publishable } from '../articles/publishable'
import { articleBody, articleSlug, articleSummary, articleTitle, postDate } from './article-fields'

export const posts = publishable({
  slug: 'posts',
  labels: {
    singular: { es: 'Artículo', en: 'Post' },
    plural: { es: 'Artículos del blog', en: 'Blog posts' },
  },
  admin: {
    group: GROUPS.content,
    useAsTitle: 'title',
    defaultColumns: ['title', 'image', '_status', 'publishedAt'],
    description: {
      es: 'Los artículos publicados aparecen en /blog, del más reciente al más antiguo.',
      en: 'Published posts show at /blog, newest first.',
    },
  },
  fields: [
    articleTitle('posts'),
    articleSummary,
    imageField,
    articleBody,
    articleSlug('posts'),
    postDate,
    demoField,
  ],
})
