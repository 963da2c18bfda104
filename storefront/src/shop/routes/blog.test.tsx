import { screen, within } from '@testing-library/react'
import type { PostView } from '@vitrina/shared/content/post-view'
import { BLOCK, textNode } from '@vitrina/shared/platform/rich-text'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { tote } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as blogRoute from './blog'
import * as postRoute from './post'
import * as previewRoute from './preview'

const [SHOWN, GONE] = ['a'.repeat(24), 'b'.repeat(24)]
const block = (type, children, more = {}) => ({ ...BLOCK, type, children, ...more })
const link = (text, url) => block('link', [textNode(text)], { fields: { url } })
const children = [
  block('heading', [textNode('Care')], { tag: 'h2' }),
  ...[SHOWN, GONE].map((value) => ({ type: 'upload', version: 3, value })),
  block('list', [block('listitem', [link('Safe', '/about'), link('Unsafe', 'javascript:void 0')])]),
  ...[SHOWN, GONE, null].map((product) => ({ type: 'block', version: 2, fields: { product } })),
]
const post: PostView = {
  ...{ slug: 'palm', title: 'Palm', summary: '', picture: null, more: [] },
  ...{ publishedAt: '2026-03-02T18:00:00.000Z', updatedAt: '2026-03-02T18:00:00.000Z' },
  body: { root: { ...BLOCK, type: 'root', children } },
  embeds: {
    pictures: { [SHOWN]: { url: '/hat.webp', alt: 'A hat', width: 4, height: 5, sources: [] } },
    products: { [SHOWN]: tote },
  },
}

const answer = (path, respond) => mockApi.use(http.get(path, respond))
const PREVIEW = '/api/staff/previews/posts/1'
const openPreview = () =>
  renderRoute({ '/preview/:kind/:id': previewRoute }, { url: '/preview/posts/1' })

test('a post draws its text, safe links, and the pictures and products that remain', async () => {
  answer('/api/shop/posts/palm', () => HttpResponse.json(post))
  await renderRoute({ '/blog/:slug': postRoute }, { url: '/blog/palm' })

  const article = within(screen.getByRole('article'))
  expect(article.getByRole('heading', { level: 2 })).toHaveTextContent('Care')
  expect(article.getByRole('img')).toHaveAccessibleName('A hat')
  expect(article.getByRole('listitem')).toHaveTextContent('Unsafe')
  const addresses = article.getAllByRole('link').map((each) => each.getAttribute('href'))
  expect(addresses).toEqual(['/about', `/products/${tote.slug}`])
})

test('a shared post is an article, with its date', async () => {
  answer('/api/shop/posts/palm', () => HttpResponse.json(post))
  await renderRoute({ '/blog/:slug': postRoute }, { url: '/blog/palm' })

  const tag = (property) => document.querySelector(`meta[property="${property}"]`)
  expect(tag('og:type')).toHaveAttribute('content', 'article')
  expect(tag('article:published_time')).toHaveAttribute('content', post.publishedAt)
})

test('an empty blog leads on to the products', async () => {
  answer('/api/shop/posts', () => HttpResponse.json({ total: 0, page: 1, pages: 1, items: [] }))
  await renderRoute({ '/blog': blogRoute }, { url: '/blog' })

  expect(screen.getByRole('heading', { name: 'No posts yet' })).toBeVisible()
  expect(screen.getByRole('link', { name: 'Browse the products' })).toBeVisible()
})

test('a preview follows the editor’s saves, and hides the draft once the sign-in ends', async () => {
  const save = () =>
    window.dispatchEvent(
      new MessageEvent('message', {
        origin: location.origin,
        data: { type: 'payload-document-event' },
      }),
    )
  answer(PREVIEW, () => HttpResponse.json({ ...post, title: '' }))
  await openPreview()
  expect(await screen.findByRole('heading', { name: 'Untitled' })).toBeVisible()

  answer(PREVIEW, () => HttpResponse.json(post))
  save()
  expect(await screen.findByRole('heading', { name: 'Palm' })).toBeVisible()

  answer(PREVIEW, () => refusal('unauthorized'))
  save()
  expect(await screen.findByRole('link', { name: 'Sign in' })).toBeVisible()
  expect(screen.queryByRole('article')).toBeNull()
})
