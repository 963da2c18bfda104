import { chakra, Flex, Stack } from '@chakra-ui/react'
import type { CounterProduct } from '@vitrina/shared/sales/counter-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { PlusIcon } from '~/ui/icons'
import { Picture } from '~/ui/picture'
import { pickedName, type Picked } from './find-products'

type VariantChoicesProps = {
  products: CounterProduct[]
  onPick: (picked: Picked) => void
  onPickAll?: (product: CounterProduct) => void
  /** How many of a variant are on the list, if it is there. */
  countOf?: (variantId: string) => number | undefined
}

/** Each variant is one tap. */
export function VariantChoices({
  products,
  onPick,
  onPickAll,
  countOf,
}: VariantChoicesProps): ReactElement {
  const t = useT()
  return (
    <Stack as="ul" gap="4" maxH={{ base: '42dvh', lg: 'none' }} overflowY="auto" fontSize="sm">
      {products.map((product) => (
        <Flex as="li" key={product.id} gap="3" align="start">
          <Picture picture={product.picture} alt="" sizes="48px" w="12" flexShrink={0} />
          <chakra.div minW="0">
            <chakra.p mb="1.5" fontWeight="medium" overflowWrap="anywhere">
              {product.name}
            </chakra.p>
            <Flex wrap="wrap" gap="1.5">
              {product.variants.map((variant) => (
                <Button
                  key={variant.id}
                  aria-label={t('scan.add', { name: pickedName({ product, variant }) })}
                  variant="outline"
                  size="sm"
                  px="3"
                  onClick={() => onPick({ product, variant })}
                >
                  {variant.name || <PlusIcon size={16} />}
                  {countOf?.(variant.id) !== undefined && (
                    <Badge tone="success">{countOf(variant.id)}</Badge>
                  )}
                </Button>
              ))}
              {onPickAll && product.variants.length > 1 && (
                <Button variant="link" size="sm" px="2" onClick={() => onPickAll(product)}>
                  {t('scan.addAll')}
                </Button>
              )}
            </Flex>
          </chakra.div>
        </Flex>
      ))}
    </Stack>
  )
}
