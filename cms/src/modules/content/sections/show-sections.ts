import type { PictureCard, SectionButton, SectionView } from '@vitrina/shared/content/section-views'
import { textIn, type Localized } from '@vitrina/shared/i18n/locales'
import type { Picture } from '@vitrina/shared/platform/picture'
import { richTextIn } from '@vitrina/shared/platform/rich-text'
import type { PayloadRequest } from 'payload'
import { isShowing, type Period } from '../../../platform/fields/showing-period'
import { languageOf, say } from '../../../platform/http/language'
import { loadImages, pictureOrNull } from '../../catalog/media/pictures'
import { resolveLinks, type LinkResolver } from '../links/resolve-links'
import { loadEmbeds } from '../parts/load-embeds'
import type { StoredButton, StoredCard, StoredSection } from '../store/sections'
import {
  collectionSection,
  featuredSection,
  postsSection,
  reviewsSection,
  type Heading,
} from './section-lists'

/** Editors also see the sections that are still to come. */
export type Audience = 'shoppers' | 'editors'

export function isOnShow(req: PayloadRequest, section: Period & { hidden?: unknown }): boolean {
  return !section.hidden && isShowing(req, section)
}

function startOf({ from, hidden }: StoredSection): string | undefined {
  const start = new Date(from ?? 0)
  return !hidden && start > new Date() ? start.toISOString() : undefined
}

/** The pictures and links of all of a page's sections, loaded at once. */
interface Loaded {
  req: PayloadRequest
  text: (value: Localized | undefined) => string
  picture: (id: unknown) => Picture | null
  linkTo: LinkResolver
}

async function load(req: PayloadRequest, sections: StoredSection[]): Promise<Loaded> {
  const locale = languageOf(req)
  const cards = sections.flatMap((section) => section.cards ?? [])
  const linking = [...cards, ...sections.flatMap((section) => section.buttons ?? [])]
  const images = await loadImages(
    req,
    [...sections, ...cards].map(({ image }) => image),
  )
  return {
    req,
    text: (value) => textIn(locale, value),
    picture: (id) => pictureOrNull(images.get(String(id)), locale),
    linkTo: await resolveLinks(
      req,
      linking.map(({ link }) => link),
    ),
  }
}

function buttonView({ req, text, linkTo }: Loaded, stored: StoredButton): SectionButton | [] {
  const label = text(stored.label)
  const button = linkTo(stored.link, label)
  if (!button || label) return button ?? []
  // These two have wording of their own, which reads better on a button than the page's name.
  if (stored.link?.type === 'catalog') return { ...button, label: say(req, 'home.shopCollection') }
  if (stored.link?.type !== 'about') return button
  return { ...button, label: say(req, 'home.learnMore'), hint: say(req, 'home.learnMoreAbout') }
}

const LISTS_PRODUCTS = /^\/(products(\?|$)|collections\b)/

/** A card goes with what it leads to. */
function cardView({ req, text, picture, linkTo }: Loaded, card: StoredCard): PictureCard | [] {
  const link = linkTo(card.link, text(card.title))
  if (!link) return []
  const usual = LISTS_PRODUCTS.test(link.to) ? 'home.seasonal.explore' : 'home.seeMore'
  return {
    title: link.label,
    description: text(card.description),
    picture: picture(card.image),
    link: link.to,
    label: text(card.label) || say(req, usual),
  }
}

async function sectionView(loaded: Loaded, stored: StoredSection): Promise<SectionView | null> {
  const { req, text } = loaded
  const heading: Heading = {
    id: stored.id,
    eyebrow: text(stored.eyebrow),
    title: text(stored.title),
    description: text(stored.description),
    startsAt: startOf(stored),
  }
  const picture = loaded.picture(stored.image)
  const buttons = (stored.buttons ?? []).flatMap((button) => buttonView(loaded, button))
  const { blockType: type } = stored

  switch (type) {
    case 'hero': {
      const showsServices = Boolean(stored.showsServices)
      return { ...heading, type, picture, caption: text(stored.caption), buttons, showsServices }
    }
    case 'pictureWithText':
      return { ...heading, type, picture, pictureSide: stored.pictureSide ?? 'left', buttons }
    case 'pictureCards':
      return {
        ...heading,
        type,
        // The cards that a shop starts with have wording for it, which programs can change.
        eyebrow:
          heading.eyebrow || (stored.id === 'seasonal' ? say(req, 'home.seasonal.eyebrow') : ''),
        cards: (stored.cards ?? []).flatMap((card) => cardView(loaded, card)),
      }
    case 'richText': {
      const body = richTextIn(languageOf(req), stored.body)
      return { ...heading, type, body, embeds: await loadEmbeds(req, body) }
    }
    case 'featuredProducts':
      return featuredSection(req, stored, heading)
    case 'collectionProducts':
      return collectionSection(req, stored, heading)
    case 'reviews':
      return reviewsSection(req, stored, heading)
    case 'latestPosts':
      return postsSection(req, stored, heading)
    case 'newsletter':
      return { ...heading, type, title: heading.title || say(req, 'home.newsletter.title') }
  }
}

/** The sections whose time it is, in the reader's language, with or without anything to show. */
export async function sectionViews(
  req: PayloadRequest,
  stored: StoredSection[] | undefined,
  audience: Audience,
): Promise<SectionView[]> {
  const due = (stored ?? []).filter(
    (section) => isOnShow(req, section) || (audience === 'editors' && startOf(section)),
  )
  const loaded = await load(req, due)
  const views = await Promise.all(due.map((section) => sectionView(loaded, section)))
  return views.flatMap((view) => view ?? [])
}

export function hasContent(req: PayloadRequest, section: SectionView): boolean {
  switch (section.type) {
    case 'hero':
    case 'pictureWithText':
      return Boolean(section.title || section.description || section.picture)
    case 'featuredProducts':
      // A shopper who chose a department with nothing in it must be able to choose another.
      return (
        section.products.length > 0 ||
        (section.showsDepartments && Boolean(req.searchParams.get('department')))
      )
    case 'collectionProducts':
      return section.products.length > 0
    case 'pictureCards':
      return section.cards.length > 0
    case 'reviews':
      return section.reviews.length > 0
    case 'latestPosts':
      return section.posts.length > 0
    case 'richText':
      return section.body !== null
    case 'newsletter':
      return true
  }
}

export async function showSections(
  req: PayloadRequest,
  stored: StoredSection[] | undefined,
  audience: Audience,
): Promise<SectionView[]> {
  return (await sectionViews(req, stored, audience)).filter((section) => hasContent(req, section))
}
