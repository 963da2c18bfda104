import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { ABOUT, FOOTER_BLURB } from './starting-content/about'
import { faq } from './starting-content/faq'
import { privacyPolicy } from './starting-content/privacy-policy'
import { shippingReturns } from './starting-content/shipping-returns'
import { SIZE_GUIDES, type StartingGuide } from './starting-content/size-guides'
import { sectionsToRichText, type StartingPage } from './starting-content/starting-page'
import { terms } from './starting-content/terms'

async function addPage(req: PayloadRequest, page: StartingPage): Promise<string> {
  let id = ''
  for (const locale of LOCALES) {
    const { slug, showsDeliveries } = page
    const { title, summary, sections } = page[locale]
    const body = sectionsToRichText(sections)
    const data = { slug, showsDeliveries, title, summary, body, _status: 'published' } as const
    const args = { collection: 'pages', locale, data, req } as const
    id = (await (id ? req.payload.update({ ...args, id }) : req.payload.create(args))).id
  }
  return id
}

async function addSizeGuide(req: PayloadRequest, guide: StartingGuide): Promise<void> {
  let id = ''
  for (const locale of LOCALES) {
    const { name, advice, measures, labels } = guide[locale]
    const sizes = guide.rows.map((values, row) => ({
      label: labels[row],
      cells: values.map((value) => ({ value })),
    }))
    const data = { name, advice, sizes, measures: measures.map((name) => ({ name })) }
    const args = { collection: 'size-guides', locale, data, req } as const
    id = (await (id ? req.payload.update({ ...args, id }) : req.payload.create(args))).id
  }
  await req.payload.db.updateMany({
    collection: 'categories',
    where: { slug: { in: guide.categories } },
    data: { sizeGuide: id },
    req,
  })
}

export async function addStartingContent(req: PayloadRequest): Promise<void> {
  const pages: string[] = []
  for (const page of [faq, shippingReturns, terms, privacyPolicy])
    pages.push(await addPage(req, page))
  for (const guide of SIZE_GUIDES) await addSizeGuide(req, guide)
  for (const locale of LOCALES) {
    const common = { locale, depth: 0, req }
    await req.payload.updateGlobal({ ...common, slug: 'about', data: ABOUT[locale] })
    await req.payload.updateGlobal({
      ...common,
      slug: 'footer',
      data: { blurb: FOOTER_BLURB[locale], pages },
    })
  }
}
