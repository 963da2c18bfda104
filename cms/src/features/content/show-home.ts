import type { HomeView } from '@vitrina/shared/content/home-view'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { loadImages, pictureOrNull } from '../media/pictures'

export async function showHome(req: PayloadRequest): Promise<HomeView> {
  const locale = languageOf(req)
  const { hero, seasonal } = await req.payload.findGlobal({ slug: 'home', locale, depth: 0 })
  const cards = seasonal?.cards ?? []
  const images = await loadImages(req, [hero?.image, ...cards.map((card) => card.image)])
  return {
    hero: {
      badge: hero?.badge ?? '',
      title: hero?.title ?? '',
      description: hero?.description ?? '',
      caption: hero?.caption ?? '',
      picture: pictureOrNull(images.get(String(hero?.image)), locale),
    },
    seasonal: {
      title: seasonal?.title ?? '',
      description: seasonal?.description ?? '',
      cards: cards.map((card) => ({
        title: card.title ?? '',
        description: card.description ?? '',
        link: card.link,
        picture: pictureOrNull(images.get(String(card.image)), locale),
      })),
    },
  }
}
