import { Box, type BoxProps } from '@chakra-ui/react'
import { splitAtEmbeds, type EmbedReference, type Embeds } from '@vitrina/shared/content/embeds'
import type { RichText as RichTextData } from '@vitrina/shared/content/rich-text'
import type { ReactElement } from 'react'
import { Picture } from '~/ui/picture'
import { RichText } from '~/ui/rich-text'
import { EmbeddedProduct } from './embedded-product'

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
