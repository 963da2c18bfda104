import { Box, chakra } from '@chakra-ui/react'
import type { ProductView } from '@vitrina/shared/catalog/catalog-views'
import { productPath } from '@vitrina/shared/catalog/product-path'
import { whatsAppLink } from '@vitrina/shared/people/phone-links'
import { useState, type ReactElement } from 'react'
import { useIntl, type IntlShape } from 'react-intl'
import { withQuery } from '~/lib/api'
import { usePageUrl, useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { useAnnounced } from '~/shop/store/shop-events'
import { Alert } from '~/ui/alert'
import { Breadcrumb } from '~/ui/breadcrumb'
import { BreadcrumbJsonLd } from '~/ui/breadcrumb-json-ld'
import { Button, WhatsAppButton } from '~/ui/button'
import { RichText } from '~/ui/rich-text'
import { Stars } from '~/ui/stars'
import { Gallery } from './gallery'
import { MonthlyPlan } from './monthly-plan'
import { ProductPrice } from './product-price'
import { PurchaseForm } from './purchase-form'
import {
  canOrder,
  describeSelection,
  isOffered,
  picturesFor,
  pricesFor,
  readSelection,
  selectedVariant,
  type Selection,
} from './selection'
import { Services } from './services'
import { VariantShipping } from './shipping-estimate'
import { SizeGuideDialog } from './size-guide-dialog'
import { StockAlert } from './stock-alert'
import { WishButton } from './wish-toggle'

/** `category` is a slug. A category without a guide shows nothing. */
function SizeGuideLink({ category }: { category: string }): ReactElement | null {
  const t = useT()
  const [isOpen, setOpen] = useState(false)
  if (!useSite()?.categoriesWithSizeGuide.includes(category)) return null

  return (
    <>
      <Button variant="link" px="0" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('sizeGuide.title')}
      </Button>
      {isOpen && <SizeGuideDialog category={category} onClose={() => setOpen(false)} />}
    </>
  )
}

type AskOnWhatsAppProps = { product: ProductView; selection: Selection }

function AskOnWhatsApp({ product, selection }: AskOnWhatsAppProps): ReactElement | null {
  const t = useT()
  const pageUrl = usePageUrl()
  const phone = useSite()?.whatsapp
  if (!phone) return null

  const message = t('product.askMessage', {
    name: describeSelection(product, selection),
    url: pageUrl(withQuery(productPath(product), selection)),
  })
  return (
    <WhatsAppButton href={whatsAppLink(phone, message)} size="lg" w="full" mt="3">
      {t('product.ask')}
    </WhatsAppButton>
  )
}

const LONG_NAME = 60

/** A sale's last instant reads as the time that was set, unless that is the next day's midnight. */
function endOf(until: string, intl: IntlShape): string {
  const turn = Date.parse(until) + 1
  const shown = intl.formatDate(turn) === intl.formatDate(until) ? turn : until
  return intl.formatDate(shown, { dateStyle: 'long', timeStyle: 'short' })
}

export function ProductDetails({ product }: { product: ProductView }): ReactElement {
  const t = useT()
  const intl = useIntl()
  const { params, setSearch } = useUrlState()
  const selection = readSelection(product, params)
  const pictures = picturesFor(product, selection)
  const prices = pricesFor(product, selection)
  const variant = selectedVariant(product, selection)
  const shipped =
    !product.pickupOnly && (variant ?? product.variants.find(({ price }) => price > 0))
  const sku = variant?.sku
  const { saleDates } =
    variant ?? product.variants.find(({ price }) => price === prices.price) ?? {}
  useAnnounced({ type: 'view', product, variant })
  const { name, category } = product
  const trail = [
    { label: t('layout.home'), to: '/' },
    { label: t('layout.products'), to: '/products' },
    { label: category.shortName, to: withQuery('/products', { category: category.slug }) },
  ]

  return (
    <>
      <Breadcrumb trail={trail} current={name} />
      <BreadcrumbJsonLd trail={[...trail, { label: name, to: productPath(product) }]} />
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
            {canOrder(product, selection) && <MonthlyPlan amount={prices.price} />}
            {saleDates && (
              // WebKit writes a time differently from Node.
              <chakra.p w="full" mt="1" color="accent" fontSize="sm" suppressHydrationWarning>
                {t('product.saleUntil', { date: endOf(saleDates.until, intl) })}
              </chakra.p>
            )}
          </Box>
          {product.pickupOnly && <Alert mt="-3" mb="6" title={t('product.pickupOnly')} />}
          <PurchaseForm
            product={product}
            selection={selection}
            sizeHelp={<SizeGuideLink category={category.slug} />}
            onSelect={(next) => setSearch(withQuery('', next), { replace: true })}
          />
          {isOffered(product, selection) && !canOrder(product, selection) && (
            <StockAlert variantId={variant?.id} />
          )}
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
          <Services isPickupOnly={product.pickupOnly} mt="7" pt="7" borderTopWidth="1px" />
          {shipped && shipped.price > 0 && <VariantShipping variantId={shipped.id} />}
        </Box>
      </Box>
    </>
  )
}
