import { chakra } from '@chakra-ui/react'
import type { ProductCard } from '@vitrina/shared/catalog/catalog-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Picture } from '~/ui/picture'
import { TextLink } from '~/ui/text-link'
import { ProductPrice } from '../product/product-price'
import { ArrowCue } from './arrow-cue'

export function EmbeddedProduct({ product }: { product: ProductCard }): ReactElement {
  const t = useT()
  return (
    <TextLink
      to={`/products/${product.id}`}
      variant="plain"
      display="grid"
      gridTemplateColumns={{ base: '6.5rem minmax(0, 1fr)', md: '9rem minmax(0, 1fr)' }}
      alignItems="center"
      gap={{ base: '4', md: '7' }}
      p={{ base: '3', md: '4' }}
      bg="bg.subtle"
      borderRadius="lg"
      fontSize="md"
      _hover={{ bg: 'bg.muted' }}
    >
      <Picture picture={product.pictures[0]} alt="" sizes="144px" />
      <div>
        <chakra.p textStyle="heading" mb="1">
          {product.name}
        </chakra.p>
        <ProductPrice prices={product} />
        {!product.inStock && <chakra.p color="fg.muted">{t('content.soldOut')}</chakra.p>}
        <ArrowCue>{t('content.viewProduct')}</ArrowCue>
      </div>
    </TextLink>
  )
}
