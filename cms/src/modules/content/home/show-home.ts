import type { HomeView } from '@vitrina/shared/content/home-view'
import type { PayloadRequest } from 'payload'
import { endpoint, noFurtherTags, publicEndpoint } from '../../../platform/http/endpoint'
import { hasContent, sectionViews, type Audience } from '../sections/show-sections'
import { findLatestHome, findLiveHome } from '../store/sections'

async function showHome(req: PayloadRequest, audience: Audience): Promise<HomeView> {
  const home = await (audience === 'editors' ? findLatestHome(req) : findLiveHome(req))
  const views = await sectionViews(req, home?.sections, audience)
  const hero = views.find((view) => view.type === 'hero')
  const cards = views.find((view) => view.type === 'pictureCards')
  return {
    // In a shop with no products, the featured ones' place tells the owner where to add them.
    sections: views.filter((view) => hasContent(req, view) || view.type === 'featuredProducts'),
    hero: {
      badge: hero?.eyebrow ?? '',
      title: hero?.title ?? '',
      description: hero?.description ?? '',
      caption: hero?.caption ?? '',
      picture: hero?.picture ?? null,
    },
    seasonal: {
      title: cards?.title ?? '',
      description: cards?.description ?? '',
      cards: cards?.cards ?? [],
    },
  }
}

export const homeEndpoints = [
  publicEndpoint({
    path: '/shop/home',
    tags: noFurtherTags,
    handle: (req) => showHome(req, 'shoppers'),
  }),
  endpoint({
    method: 'get',
    path: '/staff/previews/globals/home',
    access: 'backOffice',
    handle: (req) => showHome(req, 'editors'),
  }),
]
