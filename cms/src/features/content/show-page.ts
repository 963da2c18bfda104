import type { PageView } from '@vitrina/shared/content/page-view'
import { richTextIn } from '@vitrina/shared/content/rich-text'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { orNotFound } from '../../lib/refusal'
import { publishedPages } from './published-pages'

export async function showPage(req: PayloadRequest, slug: string): Promise<PageView> {
  const locale = languageOf(req)
  const [found] = await publishedPages(req.payload, { slug }).toArray()
  const page = orNotFound(found)
  return {
    slug,
    title: textIn(locale, page.title),
    summary: textIn(locale, page.summary),
    body: richTextIn(locale, page.body),
    showsDeliveries: Boolean(page.showsDeliveries),
    updatedAt: page.updatedAt.toISOString(),
  }
}
