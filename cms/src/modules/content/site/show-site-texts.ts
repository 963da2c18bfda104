import type { AboutView, Passage } from '@vitrina/shared/content/about-view'
import { SOCIAL_NETWORKS, type FooterView } from '@vitrina/shared/content/footer-view'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { idOf } from '../../../platform/database/ids'
import { publicEndpoint, noFurtherTags } from '../../../platform/http/endpoint'
import { languageOf } from '../../../platform/http/language'
import { loadImages, pictureOrNull } from '../../catalog/media/pictures'
import { homeEndpoints } from '../home/show-home'
import { findPublishedPages } from '../store/articles'

function passage({ title, text }: { title?: string | null; text?: string | null } = {}): Passage {
  return { title: title ?? '', text: text ?? '' }
}

async function showAbout(req: PayloadRequest): Promise<AboutView> {
  const locale = languageOf(req)
  const { story, mission, values, team } = await req.payload.findGlobal({
    slug: 'about',
    locale,
    depth: 0,
  })
  const people = team?.people ?? []
  const images = await loadImages(req, [story?.image, ...people.map((person) => person.image)])
  return {
    story: { ...passage(story), picture: pictureOrNull(images.get(String(story?.image)), locale) },
    mission: passage(mission),
    values: { title: values?.title ?? '', items: (values?.items ?? []).map(passage) },
    team: {
      title: team?.title ?? '',
      people: people.map((person) => ({
        role: person.role ?? '',
        name: person.name || null,
        text: person.text ?? '',
        picture: pictureOrNull(images.get(String(person.image)), locale),
      })),
    },
  }
}

export async function showFooter(req: PayloadRequest): Promise<FooterView> {
  const locale = languageOf(req)
  const footer = await req.payload.findGlobal({ slug: 'footer', locale, depth: 0 })
  const ids = (footer.pages ?? []).map(idOf)
  const published = await findPublishedPages(req.payload, ids)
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

export const siteTextEndpoints = [
  ...homeEndpoints,
  publicEndpoint({ path: '/shop/about', tags: noFurtherTags, handle: showAbout }),
]
