import { initI18n } from '@payloadcms/translations'
import { getNavGroups } from '@payloadcms/ui/utilities/getNavGroups'
import { expect, it } from 'vitest'
import building from '../../payload.config'

const config = await building
const i18n = await initI18n({ config: config.i18n, context: 'client', language: 'es' })
const collection = (name) => config.collections.find(({ slug }) => slug === name)

it('names the start page’s + buttons in words', () => {
  const permissions = { collections: { posts: { read: true } } }
  const groups = getNavGroups(permissions, { collections: ['posts'], globals: [] }, config, i18n)
  const [{ label }] = groups.flatMap(({ entities }) => entities)
  expect(i18n.t('general:createNewLabel', { label })).toBe('Crear Artículos del blog')
})

it('puts a row’s name in a Spanish sentence without a capital', () => {
  const { labels } = collection('products').flattenedFields.find(({ name }) => name === 'variants')
  expect(i18n.t('fields:addLabel', { label: labels.singular.es })).toBe('Agregar variante')
})

it('rewords the text editor too', () => {
  expect(i18n.t('lexical:unorderedList:label')).toBe('Lista con viñetas')
})

it('offers to copy to the other language only where there is text to copy', () => {
  const offers = (slug) => !collection(slug).admin.disableCopyToLocale
  expect(['posts', 'media', 'users', 'discounts'].filter(offers)).toEqual([
    'posts',
    'media',
    'discounts',
  ])
})
