import { Box, chakra } from '@chakra-ui/react'
import type { ProductCard } from '@vitrina/shared/catalog/catalog-views'
import type { ReactElement } from 'react'
import { ProductPrice } from '~/features/product/product-price'
import { Picture } from '~/ui/picture'

export function Suggestion({ product }: { product: ProductCard }): ReactElement {
  return (
    <>
      <Picture picture={product.pictures[0]} alt="" sizes="48px" w="12" flexShrink={0} />
      <Box flex="1" minW="0">
        <chakra.p fontWeight="medium" lineHeight="1.35" lineClamp={2}>
          {product.name}
        </chakra.p>
        <chakra.p color="fg.muted" fontSize="xs" truncate>
          {product.category.shortName}
        </chakra.p>
        <ProductPrice prices={product} />
      </Box>
    </>
  )
}
