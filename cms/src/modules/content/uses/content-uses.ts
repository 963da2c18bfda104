import { FORM_PAGES } from '@vitrina/shared/content/page-view'
import type { PayloadRequest } from 'payload'
import { languageOf, say } from '../../../platform/http/language'
import type { Use } from '../../../platform/uses/keep-while-used'
import { findTerms } from '../../catalog/store/terms'
import { titleIn } from '../articles/title-in'
import { findArticle } from '../store/articles'
import {
  findLinkingToCategory,
  findLinkingToPage,
  findShowingPicture,
  type Referrer,
} from '../store/uses'

function named(req: PayloadRequest, referrers: Referrer[]): string[] {
  return referrers.map(({ kind, title }) =>
    say(req, `inUse.${kind}`, { name: titleIn(languageOf(req), title) }),
  )
}

/** Nothing is lost with a page that visitors already can't see, unless the forms need it. */
async function placesOfPage(req: PayloadRequest, id: string): Promise<string[]> {
  const page = await findArticle(req, 'pages', id)
  if (!page?.slug) return []
  if (FORM_PAGES.includes(page.slug)) return [say(req, 'inUse.forms')]
  return page._status === 'published' ? named(req, await findLinkingToPage(req, id, page.slug)) : []
}

async function placesOfCategory(req: PayloadRequest, id: string): Promise<string[]> {
  const [category] = await findTerms(req, 'categories', [id])
  if (!category) return []
  const slugs = [category.slug, ...(category.formerSlugs ?? [])]
  return named(req, await findLinkingToCategory(req, slugs))
}

export const contentUses: Use[] = [
  { of: 'media', places: async (req, id) => named(req, await findShowingPicture(req, id)) },
  { of: 'pages', places: placesOfPage },
  { of: 'categories', places: placesOfCategory },
]
