import type {
  CardsSection,
  FeaturedSection,
  HeroSection,
} from '@vitrina/shared/content/section-views'
import type { Picture } from '@vitrina/shared/platform/picture'

const picture = (url: string): Picture => ({ url, alt: '', width: 800, height: 1000, sources: [] })
const blank = { eyebrow: '', description: '' }

export const heroSection: HeroSection = {
  ...{ ...blank, type: 'hero', id: 'hero', title: 'Your style', caption: '' },
  ...{ picture: picture('/hero.webp'), buttons: [], showsServices: true },
}

export const featuredSection: FeaturedSection = {
  ...{ ...blank, type: 'featuredProducts', id: 'featured', title: 'Featured Products' },
  ...{ products: [], showsDepartments: true },
}

export const cardsSection: CardsSection = {
  ...{ ...blank, type: 'pictureCards', id: 'cards', title: 'This season' },
  cards: [
    {
      title: 'Shoes',
      description: '',
      picture: picture('/shoes.webp'),
      link: '/products',
      label: 'Explore',
    },
  ],
}
