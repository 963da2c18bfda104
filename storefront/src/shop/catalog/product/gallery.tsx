import { Box, chakra } from '@chakra-ui/react'
import type { Picture as PictureData } from '@vitrina/shared/platform/picture'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ZoomIcon } from '~/ui/icons'
import { Picture } from '~/ui/picture'
import { ZoomDialog } from './zoom-dialog'

const SIZES = '(min-width: 1280px) 600px, (min-width: 768px) 50vw, 92vw'

/** Swiping is the browser's own scrolling, snapped to each picture. */
const Track = chakra('div', {
  base: {
    display: 'flex',
    overflowX: 'auto',
    overscrollBehaviorX: 'contain',
    scrollSnapType: 'x mandatory',
    scrollbarWidth: 'none',
    borderRadius: 'md',
    _motionSafe: { scrollBehavior: 'smooth' },
    '& > button': { flex: '0 0 100%', scrollSnapAlign: 'center', cursor: 'zoom-in' },
    '&:has(:focus-visible)': { outline: '2px solid {colors.accent}', outlineOffset: '2px' },
  },
})

const Thumbnail = chakra('button', {
  base: {
    flexShrink: 0,
    w: { base: '16', lg: '18' },
    p: '0.5',
    border: '1px solid transparent',
    borderRadius: 'md',
    cursor: 'pointer',
    outlineOffset: '-2px',
    '&[aria-current=true]': { borderColor: 'fg' },
  },
})

const indexInView = (track: HTMLElement | null): number =>
  track?.scrollLeft ? Math.round(track.scrollLeft / track.clientWidth) : 0

export function Gallery({
  pictures,
  name,
}: {
  pictures: PictureData[]
  name: string
}): ReactElement {
  const t = useT()
  const track = useRef<HTMLDivElement>(null)
  const [current, setCurrent] = useState(0)
  const [zoomed, setZoomed] = useState<number | null>(null)
  // A swipe may have come before the scripts did.
  useEffect(() => setCurrent(indexInView(track.current)), [])
  const count = pictures.length
  if (count === 0) return <Picture picture={null} sizes={SIZES} />

  return (
    <Box
      role="group"
      aria-label={t('product.gallery')}
      display="flex"
      flexDirection={{ base: 'column', lg: 'row-reverse' }}
      gap="3"
    >
      <Box position="relative" flex="1" minW="0">
        <Track ref={track} onScroll={({ currentTarget }) => setCurrent(indexInView(currentTarget))}>
          {pictures.map((picture, index) => (
            <button
              key={index}
              type="button"
              tabIndex={index === current ? 0 : -1}
              aria-label={t('product.enlargePicture', { number: index + 1, count })}
              aria-haspopup="dialog"
              onClick={() => setZoomed(index)}
            >
              <Picture
                picture={picture}
                alt={picture.alt || name}
                sizes={SIZES}
                priority={index === 0}
                borderRadius="0"
              />
            </button>
          ))}
        </Track>
        <Box
          position="absolute"
          top="3"
          right="3"
          p="2.5"
          bg="bg.panel"
          borderRadius="full"
          pointerEvents="none"
        >
          <ZoomIcon size={16} />
        </Box>
      </Box>
      {count > 1 && (
        <Box
          display="flex"
          flexDirection={{ lg: 'column' }}
          gap="1.5"
          maxH={{ lg: 'xl' }}
          overflow="auto"
          scrollbarWidth="none"
        >
          {pictures.map((picture, index) => (
            <Thumbnail
              key={index}
              type="button"
              aria-label={t('product.showPicture', { number: index + 1, count })}
              aria-current={index === current}
              onClick={() => track.current?.scrollTo({ left: index * track.current.clientWidth })}
            >
              <Picture picture={picture} alt="" sizes="72px" borderRadius="sm" />
            </Thumbnail>
          ))}
        </Box>
      )}
      {zoomed !== null && (
        <ZoomDialog
          name={name}
          pictures={pictures}
          first={zoomed}
          onClose={() => setZoomed(null)}
        />
      )}
    </Box>
  )
}
