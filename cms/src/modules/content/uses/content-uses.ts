import { getTranslation } from '@payloadcms/translations'
import { FORM_PAGES } from '@vitrina/shared/content/page-view'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { isMessageId } from '@vitrina/shared/i18n/translate'
import type { CollectionSlug, PayloadRequest } from 'payload'
import { languageOf, say } from '../../../platform/http/language'
import type { Use } from '../../../platform/uses/keep-while-used'
import { findTerms } from '../../catalog/store/terms'
import { titleIn } from '../articles/title-in'
import { findLinkTargets } from '../links/store'
import { findArticle } from '../store/articles'
import { findReferrers, type Referrer, type Target } from '../store/uses'

/** A global is called by its message `inUse.SLUG`, or else by its label. */
function nameOf(req: PayloadRequest, referrer: Referrer): string {
  if ('kind' in referrer)
    return say(req, `inUse.${referrer.kind}`, { name: titleIn(languageOf(req), referrer.title) })
  const { slug, label } = referrer.global
  const own = `inUse.${slug}`
  const name = String(getTranslation(label, req.i18n))
  return say(req, isMessageId(own) ? own : 'inUse.global', { name })
}

async function placesOf(req: PayloadRequest, target: Target): Promise<string[]> {
  return (await findReferrers(req, target)).map((referrer) => nameOf(req, referrer))
}

/** The pattern of a path in the shop, in any language. A slug is safe in a pattern. */
const pathPattern = (path: string): string => `^(/(${LOCALES.join('|')}))?${path}/?([?#]|$)`

/** Nothing is lost with a page that visitors already can't see, unless the forms need it. */
async function placesOfPage(req: PayloadRequest, id: string): Promise<string[]> {
  const page = await findArticle(req, 'pages', id)
  if (!page?.slug) return []
  if (FORM_PAGES.includes(page.slug)) return [say(req, 'inUse.forms')]
  if (page._status !== 'published') return []
  const address = new RegExp(pathPattern(`/pages/${page.slug}`))
  return placesOf(req, { of: 'pages', ids: [id], address })
}

async function placesOfPost(req: PayloadRequest, id: string): Promise<string[]> {
  const post = await findArticle(req, 'posts', id)
  return post?._status === 'published' ? placesOf(req, { of: 'posts', ids: [id] }) : []
}

async function placesOfCategory(req: PayloadRequest, id: string): Promise<string[]> {
  const [category] = await findTerms(req, 'categories', [id])
  const [target] = await findLinkTargets(req, 'categories', [id])
  if (!category || !target) return []
  const slugs = [category.slug, ...(category.formerSlugs ?? [])]
  const names = slugs.flatMap((slug) => [slug, encodeURIComponent(slug)]).join('|')
  const filtered = `/(products|collections)/?\\?(.*&)?category=(${names})([&#]|$)`
  const address = new RegExp(`${filtered}|${pathPattern(`/collections/(${names})`)}`)
  return placesOf(req, { of: 'categories', ids: target.ids, address })
}

function whereChosen(of: CollectionSlug): Use {
  return { of, places: (req, id) => placesOf(req, { of, ids: [id] }) }
}

export const contentUses: Use[] = [
  whereChosen('media'),
  whereChosen('products'),
  whereChosen('product-collections'),
  { of: 'pages', places: placesOfPage },
  { of: 'posts', places: placesOfPost },
  { of: 'categories', places: placesOfCategory },
]
