import { Box, chakra, type BoxProps } from '@chakra-ui/react'
import type { ProductCard } from '@vitrina/shared/catalog/catalog-views'
import { productPath } from '@vitrina/shared/catalog/product-path'
import { splitAtEmbeds, type EmbedReference, type Embeds } from '@vitrina/shared/content/embeds'
import type { RichText as RichTextData } from '@vitrina/shared/platform/rich-text'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ProductPrice } from '~/shop/catalog/product/product-price'
import { Picture } from '~/ui/picture'
import { RichText } from '~/ui/rich-text'
import { TextLink } from '~/ui/text-link'
import { ArrowCue } from './arrow-cue'

function EmbeddedProduct({ product }: { product: ProductCard }): ReactElement {
  const t = useT()
  return (
    <TextLink
      to={productPath(product)}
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

const TALLEST_PICTURE_REM = 36

function Embed({ kind, id, embeds }: EmbedReference & { embeds: Embeds }): ReactElement | null {
  if (kind === 'products') {
    const product = embeds.products[id]
    return product ? <EmbeddedProduct product={product} /> : null
  }
  const picture = embeds.pictures[id]
  if (!picture) return null
  const ratio = picture.width / picture.height
  return (
    <Picture
      picture={picture}
      sizes="(min-width: 768px) 672px, 92vw"
      w="full"
      mx="auto"
      style={{ aspectRatio: ratio, maxWidth: `${TALLEST_PICTURE_REM * ratio}rem` }}
    />
  )
}

type ArticleBodyProps = BoxProps & { body: RichTextData; embeds: Embeds }

/** Draws the embeds itself, so that a product page's plain `RichText` needn't load them. */
export function ArticleBody({ body, embeds, ...props }: ArticleBodyProps): ReactElement {
  return (
    <Box display="flex" flexDirection="column" gap="8" {...props}>
      {splitAtEmbeds(body.root.children).map((part, index) =>
        Array.isArray(part) ? (
          <RichText
            key={index}
            value={{ root: { ...body.root, children: part } }}
            css={{ '& > * + h2': { mt: '10' }, '&:not(:has(:not(p:empty)))': { display: 'none' } }}
          />
        ) : (
          <Embed key={index} {...part} embeds={embeds} />
        ),
      )}
    </Box>
  )
}
