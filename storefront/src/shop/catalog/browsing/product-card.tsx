import { Box, chakra, type BoxProps } from '@chakra-ui/react'
import type { ProductCard as ProductCardData } from '@vitrina/shared/catalog/catalog-views'
import type { ReactElement } from 'react'
import { LocaleLink } from '~/lib/locale-link'
import { useT, type Translate } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Picture } from '~/ui/picture'
import { Stars } from '~/ui/stars'
import { Swatch } from '~/ui/swatch'
import { variantPath } from '../product/product-links'
import { ProductPrice } from '../product/product-price'
import { matchingVariants, selectedLabels } from '../product/selection'
import { WishToggle } from '../product/wish-toggle'
import { QuickAdd } from './quick-add'

/** Names what is sold out, when the product has other variants left. */
function soldOutSign(product: ProductCardData, t: Translate): string {
  if (!product.match || !product.inStock) return t('product.soldOut')
  const { selection } = product.match
  return matchingVariants(product, selection).some(({ inStock }) => inStock)
    ? t('catalog.soldOutWithFilters')
    : t('catalog.soldOutIn', { choices: selectedLabels(product, selection).join(' / ') })
}

function ProductBadges({
  product,
  ...props
}: BoxProps & { product: ProductCardData }): ReactElement {
  const t = useT()
  const { isNew } = product
  const { inStock, price, compareAtPrice } = product.match ?? product
  return (
    <Box display="flex" flexWrap="wrap" gap="1.5" {...props}>
      {!inStock && price > 0 && (
        <Badge tone="ink" whiteSpace="normal" borderRadius="0.75rem">
          {soldOutSign(product, t)}
        </Badge>
      )}
      {inStock && compareAtPrice !== null && <Badge tone="accent">{t('catalog.sale')}</Badge>}
      {isNew && <Badge tone="paper">{t('catalog.new')}</Badge>}
    </Box>
  )
}

const SIZES = '(min-width: 1280px) 300px, (min-width: 768px) 24vw, 46vw'
const MAX_SWATCHES = 6

const Card = chakra('article', {
  base: {
    position: 'relative',
    display: 'flex',
    flexDirection: 'column',
    gap: '0.5',
    '& img': { transition: 'transform {durations.slow} {easings.settle}' },
    _hover: { '& img': { transform: 'scale(1.04)' } },
    // The name's link covers the card, so there is one stop for keyboards and readers.
    '& h3 a::after': { content: '""', position: 'absolute', inset: '0', zIndex: 1 },
    '& h3 a:focus-visible': {
      outline: 'none',
      _after: { outline: '2px solid {colors.accent}', outlineOffset: '4px' },
    },
  },
})

function Colors({ product }: { product: ProductCardData }): ReactElement | null {
  const t = useT()
  const colors = product.options.find(({ kind }) => kind === 'color')?.values ?? []
  if (colors.length < 2 || !colors.some(({ swatch }) => swatch)) return null
  return (
    <Box
      role="img"
      aria-label={t('catalog.colors', { count: colors.length })}
      display="flex"
      gap="1.5"
      mt="1.5"
    >
      {colors
        .slice(0, MAX_SWATCHES)
        .map(({ key, swatch }) => swatch && <Swatch key={key} color={swatch} size="3.5" />)}
    </Box>
  )
}

type ProductCardProps = { product: ProductCardData; priority: boolean }

export function ProductCard({ product, priority }: ProductCardProps): ReactElement {
  const shown = product.match ?? product
  const path = variantPath(product, product.match?.selection ?? {})
  return (
    <Card className="group">
      <chakra.h3
        fontSize={{ base: 'sm', md: 'md' }}
        fontWeight="medium"
        lineHeight="1.35"
        lineClamp={2}
      >
        <LocaleLink to={path}>{product.name}</LocaleLink>
      </chakra.h3>
      <Box order={-2} position="relative" mb="2.5">
        <Picture picture={shown.pictures[0]} alt="" sizes={SIZES} priority={priority} />
        <ProductBadges product={product} position="absolute" top="2.5" left="2.5" right="12" />
        <WishToggle product={product} />
        {shown.inStock && <QuickAdd product={product} />}
      </Box>
      <chakra.p order={-1} color="fg.muted" fontSize="xs" truncate>
        {product.category.shortName}
      </chakra.p>
      <ProductPrice prices={shown} fontSize="sm" />
      {product.rating && <Stars rating={product.rating} />}
      <Colors product={product} />
    </Card>
  )
}
