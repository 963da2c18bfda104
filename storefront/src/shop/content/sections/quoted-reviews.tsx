import { Box, chakra } from '@chakra-ui/react'
import type { QuotedReview, ReviewsSection } from '@vitrina/shared/content/section-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { GivenStars } from '~/ui/given-stars'
import { Picture } from '~/ui/picture'
import { TextLink } from '~/ui/text-link'
import { Band, CardRows, SectionHeading, type SectionProps } from './band'

function Quote({ review }: { review: QuotedReview }): ReactElement {
  const t = useT()
  const { stars, product } = review
  return (
    <chakra.figure display="flex" flexDirection="column" gap="4" pt="6" pr="4" borderTopWidth="1px">
      <GivenStars stars={stars} />
      <chakra.blockquote textStyle="heading" lineHeight="1.4" lineClamp={6}>
        {review.text}
      </chakra.blockquote>
      <chakra.figcaption display="flex" alignItems="center" gap="4" mt="auto" pt="2" fontSize="sm">
        <Picture picture={product.picture} alt="" sizes="56px" w="14" flexShrink="0" />
        <Box minW="0">
          <chakra.p color="fg.muted">
            <chakra.span color="fg" fontWeight="medium">
              {review.author || t('reviews.anonymous')}
            </chakra.span>
            {` · ${t(review.demo ? 'reviews.demo' : 'reviews.verified')}`}
          </chakra.p>
          <TextLink to={product.to} display="block" py="3" my="-2">
            {product.label}
          </TextLink>
        </Box>
      </chakra.figcaption>
    </chakra.figure>
  )
}

export function QuotedReviews({ section, place }: SectionProps<ReviewsSection>): ReactElement {
  return (
    <Band place={place}>
      <SectionHeading section={section} />
      <CardRows count={section.reviews.length}>
        {section.reviews.map((review) => (
          <Quote key={review.id} review={review} />
        ))}
      </CardRows>
    </Band>
  )
}
