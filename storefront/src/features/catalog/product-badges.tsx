import { Box, type BoxProps } from '@chakra-ui/react'
import type { ProductCard } from '@vitrina/shared/catalog/catalog-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'

export function ProductBadges({
  product,
  ...props
}: BoxProps & { product: ProductCard }): ReactElement {
  const t = useT()
  const { inStock, isNew, price, compareAtPrice } = product
  return (
    <Box display="flex" flexWrap="wrap" gap="1.5" {...props}>
      {!inStock && price > 0 && <Badge tone="ink">{t('product.soldOut')}</Badge>}
      {inStock && compareAtPrice !== null && <Badge tone="accent">{t('catalog.sale')}</Badge>}
      {isNew && <Badge tone="paper">{t('catalog.new')}</Badge>}
    </Box>
  )
}
