import { Box, chakra, type BoxProps } from '@chakra-ui/react'
import type { Picture as PictureData } from '@vitrina/shared/platform/picture'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { HangerIcon } from './icons'

type PictureProps = BoxProps & {
  picture: PictureData | null | undefined
  /** How wide it is shown, as in an `img`'s own `sizes`. */
  sizes: string
  /** Empty where the text beside it already says what it shows. */
  alt?: string
  /** For the main picture of a page, which must not wait. */
  priority?: boolean
  fit?: 'cover' | 'contain'
}

function NoPicture(): ReactElement {
  const t = useT()
  return (
    <Box
      aria-hidden
      position="absolute"
      inset="0"
      display="grid"
      placeItems="center"
      containerType="inline-size"
    >
      <Box
        display="flex"
        flexDirection="column"
        alignItems="center"
        justifyContent="center"
        gap="2"
        w="66%"
        h="72%"
        bg="bg.muted"
        color="fg.muted"
        borderTopRadius="arch"
        fontSize="xs"
        textAlign="center"
      >
        <HangerIcon size="clamp(1.25rem, 18cqw, 4rem)" style={{ strokeWidth: 1 }} />
        <chakra.span px="2" css={{ '@container (max-width: 9rem)': { display: 'none' } }}>
          {t('common.noPicture')}
        </chakra.span>
      </Box>
    </Box>
  )
}

/** Reserves its space, in the brand's ratio unless told otherwise, whether or not there is anything to show. */
export function Picture({
  picture,
  sizes,
  alt,
  priority,
  fit = 'cover',
  ...props
}: PictureProps): ReactElement {
  const [brokenUrl, setBrokenUrl] = useState<string>()
  return (
    <Box
      position="relative"
      aspectRatio="product"
      overflow="hidden"
      bg="bg.subtle"
      borderRadius="md"
      {...props}
    >
      {picture && picture.url !== brokenUrl ? (
        <img
          loading={priority ? 'eager' : 'lazy'}
          fetchPriority={priority ? 'high' : undefined}
          sizes={sizes}
          srcSet={
            picture.sources.map(({ url, width }) => `${url} ${width}w`).join(', ') || undefined
          }
          src={picture.url}
          alt={alt ?? picture.alt}
          onError={() => setBrokenUrl(picture.url)}
          style={{ position: 'absolute', width: '100%', height: '100%', objectFit: fit }}
        />
      ) : (
        <NoPicture />
      )}
    </Box>
  )
}
