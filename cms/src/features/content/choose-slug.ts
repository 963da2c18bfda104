import { textIn } from '@vitrina/shared/i18n/locales'
import { slugify } from '@vitrina/shared/text/slugify'
import type { FieldHook, PayloadRequest } from 'payload'
import { sessionOf } from '../../lib/transaction'
import { articles, findArticle, findLatestDraft, type ArticleKind } from './stored-articles'

/** The title's own slug or, if that is taken, the first free one of `-2`, `-3`… */
async function freeSlug(req: PayloadRequest, kind: ArticleKind, title: string): Promise<string> {
  const base = slugify(title) || crypto.randomUUID()
  // A slug holds only letters, digits and hyphens, so it is safe in a pattern.
  const similar = { slug: new RegExp(`^${base}(-\\d+)?$`) }
  const taken = await articles(req.payload, kind).distinct('slug', similar, sessionOf(req))
  let slug = base
  for (let copy = 2; taken.includes(slug); copy++) slug = `${base}-${copy}`
  return slug
}

/**
 * Autosave stores a title while it is still being typed, so a draft's slug waits for publication.
 * From then on no rename or restore changes it.
 */
export function chooseSlug(kind: ArticleKind): FieldHook {
  return async ({ operation, originalDoc, req, siblingData, value }) => {
    const fixed = (await findArticle(req, kind, originalDoc?.id))?.slug
    if (fixed) return fixed
    const isDraftSave = req.context.savesDraft && siblingData._status !== 'published'
    if (operation === 'update' && isDraftSave) return value

    const typed = slugify(String(value ?? ''))
    if (typed) return typed
    const title =
      String(siblingData.title ?? '').trim() ||
      textIn('es', (await findLatestDraft(req, kind, originalDoc?.id))?.title)
    if (title) return freeSlug(req, kind, title)
    // The unique index passes over a missing slug, but not an empty one.
    delete siblingData.slug
    return undefined
  }
}
