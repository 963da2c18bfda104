import { chakra } from '@chakra-ui/react'
import type { ProductCard } from '@vitrina/shared/catalog/catalog-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { StarIcon } from './icons'

const StarRow = chakra('span', { base: { display: 'flex', overflow: 'hidden' } })

const fiveStars = (fill: string): ReactElement[] =>
  [1, 2, 3, 4, 5].map((star) => <StarIcon key={star} size={14} fill={fill} />)

/** Five stars, filled to the nearest half. */
export function Stars({ rating }: { rating: NonNullable<ProductCard['rating']> }): ReactElement {
  const t = useT()
  const average = rating.average.toFixed(1)
  const halves = Math.round(rating.average * 2)

  return (
    <chakra.span
      role="img"
      aria-label={t('catalog.rating', { average, count: rating.count })}
      display="flex"
      alignItems="center"
      gap="1.5"
      fontSize="xs"
      color="fg.muted"
    >
      <StarRow position="relative" color="accent">
        {fiveStars('none')}
        <StarRow position="absolute" style={{ width: `${halves * 10}%` }}>
          {fiveStars('currentColor')}
        </StarRow>
      </StarRow>
      {average}
    </chakra.span>
  )
}
