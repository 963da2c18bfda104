import { publishable } from '../features/content/publishable'
import {
  articleBody,
  articleSlug,
  articleSummary,
  articleTitle,
  postDate,
} from '../fields/article-fields'
import { imageField } from '../fields/content-fields'
import { demoField } from '../fields/demo-field'
import { GROUPS } from '../fields/navigation-groups'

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
