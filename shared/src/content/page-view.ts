import type { RichText } from '../platform/rich-text'
import type { Embeds } from './embeds'
import type { SectionView } from './section-views'

export interface PageLink {
  slug: string
  title: string
}

/** A shipping method as a policy page tells it. */
export interface DeliveryTerms {
  name: string
  estimate: string
  /** `terms` is empty where one price covers every place and weight. */
  rates: { terms: string; price: number }[]
  /** When it is free, as a sentence. */
  threshold: string | null
}

/** `GET /api/shop/pages/{slug}`: a published page. */
export interface PageView extends PageLink {
  summary: string
  body: RichText | null
  embeds: Embeds
  /** Those that show now. They come after the text. */
  sections: SectionView[]
  /** Whether the shop's delivery methods and rates come before the text. */
  showsDeliveries: boolean
  /** Empty unless it does. */
  deliveries: DeliveryTerms[]
  updatedAt: string
}

export function pagePath(slug: string): string {
  return `/pages/${slug}`
}

/** The keys of the pages that checkout, sign-up, reviews and the contact form link to. */
export const FORM_PAGES = ['privacy-policy', 'terms']
