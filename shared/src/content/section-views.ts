import type { ProductCard } from '../catalog/catalog-views'
import type { Picture } from '../platform/picture'
import type { RichText } from '../platform/rich-text'
import type { Embeds } from './embeds'
import type { LinkView } from './link-view'
import type { PostCard } from './post-view'

interface Section<Type extends string> {
  type: Type
  id: string
  /** The small line above the title. */
  eyebrow: string
  title: string
  description: string
  /** Only in a preview: it doesn't show until then. */
  startsAt?: string
}

export interface SectionButton extends LinkView {
  /** What a screen reader adds to a vague label. */
  hint?: string
}

export interface HeroSection extends Section<'hero'> {
  picture: Picture | null
  caption: string
  buttons: SectionButton[]
  /** Whether what the shop offers with every order comes under it. */
  showsServices: boolean
}

export interface FeaturedSection extends Section<'featuredProducts'> {
  products: ProductCard[]
  /** Whether shoppers can narrow it, with the page's `department`. */
  showsDepartments: boolean
}

export interface CollectionSection extends Section<'collectionProducts'> {
  products: ProductCard[]
  /** The collection's page. */
  link: string
}

export interface PictureCard {
  title: string
  description: string
  picture: Picture | null
  /** A path in the shop, without a language, or a whole address. */
  link: string
  label: string
}

export interface CardsSection extends Section<'pictureCards'> {
  cards: PictureCard[]
}

export interface PictureTextSection extends Section<'pictureWithText'> {
  picture: Picture | null
  pictureSide: 'left' | 'right'
  buttons: SectionButton[]
}

export interface QuotedReview {
  id: string
  author: string
  stars: number
  text: string
  demo: boolean
  product: LinkView & { picture: Picture | null }
}

export interface ReviewsSection extends Section<'reviews'> {
  reviews: QuotedReview[]
}

export interface PostsSection extends Section<'latestPosts'> {
  posts: PostCard[]
}

export interface TextSection extends Section<'richText'> {
  body: RichText | null
  embeds: Embeds
}

export type NewsletterSection = Section<'newsletter'>

export type SectionView =
  | HeroSection
  | FeaturedSection
  | CollectionSection
  | CardsSection
  | PictureTextSection
  | ReviewsSection
  | PostsSection
  | TextSection
  | NewsletterSection

export type SectionType = SectionView['type']
