import { SOCIAL_NETWORKS, type FooterView } from '@vitrina/shared/content/footer-view'
import { textIn } from '@vitrina/shared/i18n/locales'
import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { idOf } from '../../lib/relations'
import { articles, LIVE } from './stored-articles'

export async function showFooter(req: PayloadRequest): Promise<FooterView> {
  const locale = languageOf(req)
  const footer = await req.payload.findGlobal({ slug: 'footer', locale, depth: 0 })
  const ids = (footer.pages ?? []).map((page) => new ObjectId(idOf(page)))
  const published = await articles(req.payload, 'pages')
    .find({ _id: { $in: ids }, ...LIVE }, { projection: { slug: 1, title: 1 } })
    .toArray()
  return {
    blurb: footer.blurb ?? '',
    social: SOCIAL_NETWORKS.flatMap((network) => {
      const url = footer.social?.[network]
      return url ? { network, url } : []
    }),
    pages: ids
      .flatMap((id) => published.find(({ _id }) => _id.equals(id)) ?? [])
      .map(({ slug = '', title }) => ({ slug, title: textIn(locale, title) })),
  }
}
