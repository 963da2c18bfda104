import { Box } from '@chakra-ui/react'
import { STAR_COUNTS } from '@vitrina/shared/audience/review-terms'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { StarIcon } from './icons'

/** The whole stars of one review. */
export function GivenStars({ stars }: { stars: number }): ReactElement {
  const t = useT()
  return (
    <Box role="img" aria-label={t('reviews.stars', { stars })} display="flex" color="accent">
      {STAR_COUNTS.map((count) => (
        <StarIcon key={count} size={16} fill={count <= stars ? 'currentColor' : 'none'} />
      ))}
    </Box>
  )
}
