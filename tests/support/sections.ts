import { onTestFinished } from 'vitest'
import { succeed, unique, visitor } from './api'
import { createArticle } from './articles'
import { asOwner } from './people'

export const AS_STORED = 'depth=0&fallback-locale=none'

/** Puts the home page back, in both languages and with no draft, when the test ends. */
export async function restoreHomeAfterTest() {
  const owner = await asOwner()
  const saved = []
  for (const locale of ['es', 'en']) {
    const { sections } = await succeed(owner.get(`/globals/home?locale=${locale}&${AS_STORED}`))
    saved.push([locale, sections])
  }
  onTestFinished(async () => {
    for (const [locale, sections] of saved)
      await succeed(
        owner.post(`/globals/home?locale=${locale}`, { sections, _status: 'published' }),
      )
  })
  return saved[0][1]
}

export const hero = (title, more = {}) => ({ blockType: 'hero', title, ...more })

export const pageWith = (...sections) =>
  createArticle('pages', { title: unique('Página '), sections, _status: 'published' })
export const shown = async ({ slug }, locale = 'es') =>
  (await succeed(visitor.get(`/shop/pages/${slug}?locale=${locale}`))).sections
export const leadingTo = (...links) => ({
  blockType: 'pictureCards',
  cards: links.map((link) => ({ link })),
})
