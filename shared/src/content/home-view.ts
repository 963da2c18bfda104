import type { Picture } from '../platform/picture'
import type { PictureCard, SectionView } from './section-views'

/** `GET /api/shop/home`, which takes `department` for its featured products. */
export interface HomeView {
  /** Those that show now, in order. */
  sections: SectionView[]
  /** The first hero among them, or blanks. */
  hero: {
    badge: string
    title: string
    description: string
    caption: string
    picture: Picture | null
  }
  /** The first picture cards among them, or blanks. */
  seasonal: { title: string; description: string; cards: PictureCard[] }
}
