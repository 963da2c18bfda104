import { Box, chakra } from '@chakra-ui/react'
import type { ProductView } from '@vitrina/shared/catalog/catalog-views'
import type { ReactElement } from 'react'
import { Stars } from '~/features/catalog/stars'
import { SizeGuideLink } from '~/features/content/size-guide-link'
import { BreadcrumbJsonLd } from '~/features/discovery/breadcrumb-json-ld'
import { Services } from '~/features/layout/services'
import { WishButton } from '~/features/wishlist/wish-toggle'
import { withQuery } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { Breadcrumb } from '~/ui/breadcrumb'
import { RichText } from '~/ui/rich-text'
import { AskOnWhatsApp } from './ask-on-whatsapp'
import { Gallery } from './gallery'
import { ProductPrice } from './product-price'
import { PurchaseForm } from './purchase-form'
import { picturesFor, pricesFor, readSelection, selectedVariant } from './selection'

const LONG_NAME = 60

export function ProductDetails({ product }: { product: ProductView }): ReactElement {
  const t = useT()
  const { params, setSearch } = useUrlState()
  const selection = readSelection(product, params)
  const pictures = picturesFor(product, selection)
  const prices = pricesFor(product, selection)
  const sku = selectedVariant(product, selection)?.sku
  const { name, category } = product
  const trail = [
    { label: t('layout.home'), to: '/' },
    { label: t('layout.products'), to: '/products' },
    { label: category.shortName, to: withQuery('/products', { category: category.slug }) },
  ]

  return (
    <>
      <Breadcrumb trail={trail} current={name} />
      <BreadcrumbJsonLd trail={[...trail, { label: name, to: `/products/${product.id}` }]} />
      <Box
        display="grid"
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
        alignItems="start"
        gap={{ base: '6', md: '8', lg: '16' }}
        mt={{ md: '3' }}
      >
        <Box position={{ md: 'sticky' }} top="24">
          <Gallery key={pictures.map(({ url }) => url).join()} pictures={pictures} name={name} />
        </Box>
        <Box maxW={{ md: 'lg' }} pt={{ lg: '4' }}>
          <chakra.p textStyle="eyebrow" color="accent">
            {category.shortName}
          </chakra.p>
          <chakra.h1
            textStyle={name.length > LONG_NAME ? 'heading' : 'title'}
            my="3"
            textWrap="balance"
          >
            {name}
          </chakra.h1>
          {product.rating && <Stars rating={product.rating} />}
          <Box display="flex" flexWrap="wrap" alignItems="baseline" columnGap="3" mt="3" mb="7">
            <ProductPrice prices={prices} fontSize="2xl" aria-live="polite" />
            {prices.price > 0 && (
              <chakra.span color="fg.muted" fontSize="xs">
                {t('product.taxIncluded')}
              </chakra.span>
            )}
          </Box>
          <PurchaseForm
            product={product}
            selection={selection}
            sizeHelp={<SizeGuideLink category={category.slug} />}
            onSelect={(next) => setSearch(withQuery('', next), { replace: true })}
          />
          <AskOnWhatsApp product={product} selection={selection} />
          <WishButton product={product} />
          {product.description && (
            <Box as="section" mt="9">
              <chakra.h2 textStyle="eyebrow" mb="3">
                {t('product.description')}
              </chakra.h2>
              <RichText value={product.description} color="fg.muted" />
            </Box>
          )}
          {sku && (
            <chakra.p mt="4" color="fg.muted" fontSize="xs">
              {t('product.sku', { sku })}
            </chakra.p>
          )}
          <Services mt="7" pt="7" borderTopWidth="1px" />
        </Box>
      </Box>
    </>
  )
}
