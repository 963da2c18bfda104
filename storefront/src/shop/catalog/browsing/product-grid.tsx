import { chakra } from '@chakra-ui/react'
import type { ProductCard as ProductCardData } from '@vitrina/shared/catalog/catalog-views'
import { memo, type ReactElement } from 'react'
import { HydrateLater } from '~/lib/early/hydrate-later'
import { useT } from '~/lib/use-t'
import { Skeleton } from '~/ui/skeleton'
import { ProductCard } from './product-card'

const STAGGER_MS = 100
const RISE = 'rise {durations.moderate} {easings.settle} backwards'

const Grid = chakra('div', {
  base: {
    display: 'grid',
    gridTemplateColumns: { base: 'repeat(2, minmax(0, 1fr))', md: 'repeat(4, minmax(0, 1fr))' },
    columnGap: { base: '3', lg: '5' },
    rowGap: { base: '8', lg: '12' },
    transition: 'opacity {durations.moderate} {durations.fast}',
    _loading: { opacity: 0.55 },
    // Two rows. The rest would move unseen, each on a layer that a slow phone must draw.
    '& > li:nth-of-type(-n+4)': { animation: RISE },
    '& > li:nth-of-type(-n+8)': { md: { animation: RISE } },
  },
})

type ProductGridProps = {
  products: ProductCardData[]
  /** Other products are on their way. */
  isStale?: boolean
  /** How many pictures are on the first screen. */
  priorityCount?: number
}

const StableCard = memo(ProductCard)

export function ProductGrid({
  products,
  isStale,
  priorityCount = 0,
}: ProductGridProps): ReactElement {
  return (
    <Grid as="ul" aria-busy={isStale}>
      {products.map((product, index) => (
        <li key={product.id} style={{ animationDelay: `${index * STAGGER_MS}ms` }}>
          <HydrateLater>
            <StableCard product={product} priority={index < priorityCount} />
          </HydrateLater>
        </li>
      ))}
    </Grid>
  )
}

export function ProductGridSkeleton({ count }: { count: number }): ReactElement {
  const t = useT()
  return (
    <Grid role="status" data-waiting aria-label={t('common.loading')}>
      {Array.from({ length: count }, (_, index) => (
        <div key={index}>
          <Skeleton aspectRatio="product" />
          <Skeleton w="75%" mt="4" />
          <Skeleton w="35%" mt="3" />
        </div>
      ))}
    </Grid>
  )
}
