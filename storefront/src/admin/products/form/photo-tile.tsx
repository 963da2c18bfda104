import { Box, Flex } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { IconButton } from '~/ui/button'
import { ChevronLeftIcon, ChevronRightIcon, TrashIcon } from '~/ui/icons'
import { Picture } from '~/ui/picture'
import { Select } from '~/ui/select'
import type { ValueChoice } from './choices'
import type { PhotoDraft } from './product-draft'

type PhotoTileProps = {
  photos: PhotoDraft[]
  photo: PhotoDraft
  colors: ValueChoice[]
  onChange: (photos: PhotoDraft[]) => void
}

export function PhotoTile({ photos, photo, colors, onChange }: PhotoTileProps): ReactElement {
  const t = useT()
  const index = photos.indexOf(photo)
  const number = index + 1
  const others = photos.toSpliced(index, 1)
  const moveTo = (place: number): void => onChange(others.toSpliced(place, 0, photo))

  return (
    <Box position="relative" minW="0">
      <Picture picture={photo.picture} sizes="160px" alt={t('productForm.photo', { number })} />
      {index === 0 && (
        <Badge tone="paper" position="absolute" top="2" left="2">
          {t('productForm.cover')}
        </Badge>
      )}
      <Flex justify="space-between">
        <IconButton
          label={t('productForm.photoEarlier', { number })}
          disabled={index === 0}
          onClick={() => moveTo(index - 1)}
        >
          <ChevronLeftIcon />
        </IconButton>
        <IconButton
          label={t('productForm.removePhoto', { number })}
          onClick={() => onChange(others)}
        >
          <TrashIcon />
        </IconButton>
        <IconButton
          label={t('productForm.photoLater', { number })}
          disabled={number === photos.length}
          onClick={() => moveTo(index + 1)}
        >
          <ChevronRightIcon />
        </IconButton>
      </Flex>
      {colors.length > 0 && (
        <Select
          aria-label={t('productForm.photoColor', { number })}
          value={photo.color ?? ''}
          onChange={({ target }) =>
            onChange(photos.with(index, { ...photo, color: target.value || null }))
          }
        >
          <option value="">{t('productForm.anyColor')}</option>
          {colors.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </Select>
      )}
    </Box>
  )
}
