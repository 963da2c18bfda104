import type { PageView } from '@vitrina/shared/content/page-view'
import { richTextIn } from '@vitrina/shared/content/rich-text'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { orNotFound } from '../../lib/refusal'
import { loadEmbeds } from './load-embeds'
import { articles, findLatestDraft, LIVE, type StoredArticle } from './stored-articles'

async function pageView(req: PayloadRequest, page: StoredArticle): Promise<PageView> {
  const locale = languageOf(req)
  const body = richTextIn(locale, page.body)
  return {
    slug: page.slug ?? '',
    title: textIn(locale, page.title),
    summary: textIn(locale, page.summary),
    body,
    embeds: await loadEmbeds(req, body),
    showsDeliveries: Boolean(page.showsDeliveries),
    updatedAt: page.updatedAt.toISOString(),
  }
}

export async function showPage(req: PayloadRequest, slug: string): Promise<PageView> {
  return pageView(req, orNotFound(await articles(req.payload, 'pages').findOne({ slug, ...LIVE })))
}

export async function previewPage(req: PayloadRequest, id: string): Promise<PageView> {
  return pageView(req, orNotFound(await findLatestDraft(req, 'pages', id)))
}
