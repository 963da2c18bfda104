import type { SectionType, SectionView } from '@vitrina/shared/content/section-views'
import { Fragment, type ReactElement, type ReactNode } from 'react'
import { HydrateLater } from '~/lib/early/hydrate-later'
import { useOffersEmails } from '~/lib/site-context'
import { ArticleBody } from '../articles/article-body'
import { Band, SectionHeading, type Place, type SectionProps } from './band'
import { Hero } from './hero'
import { NewsletterBand } from './newsletter-band'
import { LatestPosts, PictureCards } from './picture-cards'
import { PictureWithText } from './picture-with-text'
import { CollectionProducts, FeaturedProducts } from './product-lists'
import { QuotedReviews } from './quoted-reviews'

function Section({ section, place }: SectionProps<SectionView>): ReactElement {
  switch (section.type) {
    case 'hero':
      return <Hero section={section} place={place} />
    case 'featuredProducts':
      return <FeaturedProducts section={section} place={place} />
    case 'collectionProducts':
      return <CollectionProducts section={section} place={place} />
    case 'pictureCards':
      return <PictureCards section={section} place={place} />
    case 'pictureWithText':
      return <PictureWithText section={section} place={place} />
    case 'reviews':
      return <QuotedReviews section={section} place={place} />
    case 'latestPosts':
      return <LatestPosts section={section} place={place} />
    case 'newsletter':
      return <NewsletterBand section={section} place={place} />
    case 'richText':
      return (
        <Band place={place} maxW="3xl">
          <SectionHeading section={section} />
          {section.body && <ArticleBody body={section.body} embeds={section.embeds} />}
        </Band>
      )
  }
}

const TINTED: SectionType[] = ['pictureCards', 'reviews', 'newsletter']
/** As many as a tall screen shows at first. */
const HYDRATED_AT_ONCE = 2

/** A hero with a title that opens a page is its `h1`. Any other page needs one of its own. */
export function opensWithTitle([first]: SectionView[]): boolean {
  return first?.type === 'hero' && Boolean(first.title)
}

export type SectionsProps = {
  sections: SectionView[]
  /** What a preview says above one. */
  noteOn?: (section: SectionView) => ReactNode
}

/** `isBelowText` when a page's own text comes first. */
export function Sections({
  sections,
  noteOn,
  isBelowText = false,
}: SectionsProps & { isBelowText?: boolean }): ReactNode {
  const offersEmails = useOffersEmails()
  const shown = sections.filter(({ type }) => offersEmails || type !== 'newsletter')
  return shown.map((section, index) => {
    const previous = shown[index - 1]?.type ?? (isBelowText ? 'richText' : undefined)
    const isTinted = TINTED.includes(section.type)
    const place: Place = {
      isFirst: !previous,
      isTinted,
      isJoined: !!previous && previous !== 'hero' && TINTED.includes(previous) === isTinted,
    }
    const Wrapper = isBelowText || index >= HYDRATED_AT_ONCE ? HydrateLater : Fragment
    return (
      <Wrapper key={section.id}>
        {noteOn?.(section)}
        <Section section={section} place={place} />
      </Wrapper>
    )
  })
}
