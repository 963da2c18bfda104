import { chakra } from '@chakra-ui/react'
import type { CounterProduct } from '@vitrina/shared/sales/counter-views'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Picture } from '~/ui/picture'

type ProductTileProps = { product: CounterProduct; count: number; onPick: () => void }

export function ProductTile({ product, count, onPick }: ProductTileProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const price = money(product.price)
  const isSoldOut = product.variants.every(({ stock }) => stock === 0)
  return (
    <chakra.li position="relative" fontSize="sm" lineHeight="1.3">
      <Picture
        picture={product.picture}
        alt=""
        sizes="160px"
        aspectRatio="1"
        opacity={isSoldOut ? 0.5 : 1}
        outline={count > 0 ? '2px solid {colors.fg}' : undefined}
        outlineOffset="1px"
      />
      <chakra.button
        type="button"
        display="block"
        w="full"
        mt="2"
        textAlign="start"
        cursor="pointer"
        _after={{ content: '""', position: 'absolute', inset: '0' }}
        onClick={onPick}
      >
        <chakra.span lineClamp="2" fontWeight="medium" overflowWrap="anywhere">
          {product.name}
        </chakra.span>
      </chakra.button>
      <chakra.p mt="0.5" color="fg.muted" fontSize="xs">
        {product.priceVaries ? t('counter.from', { price }) : price}{' '}
        {product.compareAtPrice && <s>{money(product.compareAtPrice)}</s>}
      </chakra.p>
      <chakra.div
        position="absolute"
        top="1.5"
        insetX="1.5"
        display="flex"
        gap="1"
        alignItems="start"
        pointerEvents="none"
      >
        {(isSoldOut || !product.visible) && (
          <Badge>{t(isSoldOut ? 'counter.soldOut' : 'counter.hidden')}</Badge>
        )}
        {count > 0 && (
          <chakra.span
            aria-hidden
            ms="auto"
            px="2"
            py="1"
            minW="6"
            textAlign="center"
            bg="bg.inverted"
            color="fg.inverted"
            borderRadius="full"
            fontSize="xs"
            fontWeight="semibold"
          >
            {count}
          </chakra.span>
        )}
      </chakra.div>
    </chakra.li>
  )
}
