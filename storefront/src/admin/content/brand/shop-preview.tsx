import { Box, chakra, Flex } from '@chakra-ui/react'
import type { ProductList } from '@vitrina/shared/catalog/catalog-views'
import { productPath } from '@vitrina/shared/catalog/product-path'
import type { BrandView } from '@vitrina/shared/content/brand'
import { logoSize } from '@vitrina/shared/content/logo-size'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { lookCss } from '~/theme/look-css'
import { Chips } from '~/ui/chips'

const STYLE_ID = 'unsaved-brand'
const SCALE = 0.6
const UNDER_HEADER_PX = 88

function markCss({ logo }: BrandView): string {
  // Out of sight, but still the link's name.
  const saved = '[data-shop-mark]>*{position:fixed;scale:0}'
  if (!logo) return `${saved}[data-shop-mark]::after{content:attr(data-shop-mark)}`
  const { width, height } = logoSize(logo)
  const picture = `background:url("${logo.url}") left/contain no-repeat`
  return `${saved}[data-shop-mark]::after{content:"";display:block;width:${width}px;max-width:100%;height:${height}px;${picture}}`
}

/** All by a style in the frame's own page, so the shop needs no script for it. */
function dress(frame: HTMLIFrameElement | null, css: string): void {
  const page = frame?.contentDocument
  if (!page?.head) return
  const style = page.getElementById(STYLE_ID) ?? page.head.appendChild(page.createElement('style'))
  Object.assign(style, { id: STYLE_ID, textContent: css })
}

/** A phone's preview is too short to show a new ratio otherwise. */
function showProducts(frame: HTMLIFrameElement | null): void {
  const card = frame?.contentDocument?.querySelector('main li a[href*="/products/"]')?.closest('li')
  // Not `scrollIntoView`, which would move this page too.
  if (card) frame?.contentWindow?.scrollBy(0, card.getBoundingClientRect().top - UNDER_HEADER_PX)
}

/** The real shop, wearing what is not saved yet. It stays in view while the form scrolls. */
export function ShopPreview({ brand }: { brand: BrandView }): ReactElement {
  const t = useT()
  const locale = useLocale()
  const frame = useRef<HTMLIFrameElement>(null)
  const [path, setPath] = useState('')
  const product = useSWR<ProductList>('/api/shop/products?limit=1').data?.items[0]
  const css = lookCss(brand) + markCss(brand)
  useEffect(() => dress(frame.current, css), [css])
  useEffect(() => showProducts(frame.current), [brand.ratio])

  const pages = [
    { value: '', label: t('layout.home') },
    { value: '/products', label: t('layout.products') },
    ...(product ? [{ value: productPath(product), label: t('brand.preview.product') }] : []),
  ]

  return (
    // On a phone the buttons scroll away, and leave the room to the page.
    <Flex
      display={{ base: 'contents', lg: 'flex' }}
      direction="column"
      gap="3"
      lg={{ position: 'sticky', top: '6', order: 1, h: 'calc(100dvh - 10rem)' }}
    >
      <Chips label={t('brand.preview.page')} choices={pages} value={path} onChange={setPath} />
      <Box
        position="sticky"
        top="0"
        zIndex="sticky"
        flex={{ lg: '1' }}
        h={{ base: '34svh', lg: 'auto' }}
        mx={{ base: '-4', md: '0' }}
        overflow="hidden"
        bg="bg"
        borderYWidth="1px"
        borderXWidth={{ md: '1px' }}
        borderColor="border.emphasized"
        borderRadius={{ lg: 'lg' }}
      >
        <chakra.iframe
          // A new frame, since a change of address would add a step to Back.
          key={path}
          ref={frame}
          src={`/${locale}${path}`}
          title={t('brand.preview')}
          data-preview
          onLoad={({ currentTarget }) => dress(currentTarget, css)}
          position="absolute"
          boxSize={`${100 / SCALE}%`}
          maxW="none"
          transform={`scale(${SCALE})`}
          transformOrigin="0 0"
        />
      </Box>
    </Flex>
  )
}
