import { Box, chakra, Flex, Grid } from '@chakra-ui/react'
import { useState, type ReactElement } from 'react'
import { ProgressBar } from '~/admin/ui/progress-bar'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Badge } from '~/ui/badge'
import { Button, IconButton } from '~/ui/button'
import { ChevronLeftIcon, ChevronRightIcon, TrashIcon } from '~/ui/icons'
import { Picture } from '~/ui/picture'
import { Select } from '~/ui/select'
import { TextField } from '~/ui/text-field'
import type { Choices, ValueChoice } from './choices'
import { InlineForm } from './inline-form'
import { PhotoPicker } from './photo-picker'
import type { PhotoDraft, SectionProps } from './product-draft'
import { Section } from './section'
import type { Uploads } from './use-uploads'
import { chosenValues } from './variant-grid'

type PhotoTileProps = {
  photos: PhotoDraft[]
  photo: PhotoDraft
  colors: ValueChoice[]
  onChange: (photos: PhotoDraft[]) => void
}

function PhotoTile({ photos, photo, colors, onChange }: PhotoTileProps): ReactElement {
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

function PhotoLink({ uploads }: { uploads: Uploads }): ReactElement {
  const t = useT()
  const [url, setUrl] = useState<string | null>(null)

  return (
    <div>
      <Button
        variant="link"
        px="0"
        my="-2"
        aria-expanded={url !== null}
        onClick={() => setUrl(url === null ? '' : null)}
      >
        {t('photoLink.open')}
      </Button>
      {url !== null && (
        <InlineForm
          mistake={!url.trim() && t('photoLink.notALink')}
          onAdd={(api) => uploads.addLink(api, url)}
          onClose={() => setUrl(null)}
        >
          <TextField
            label={t('photoLink.label')}
            type="url"
            placeholder="https://"
            value={url}
            onChange={({ target }) => setUrl(target.value)}
          />
        </InlineForm>
      )}
    </div>
  )
}

/** On a phone, the other photos push it off the screen. */
function bringIntoView(failure: HTMLElement | null): void {
  failure?.scrollIntoView({ block: 'center' })
}

type PhotosSectionProps = SectionProps & { choices: Choices; uploads: Uploads }

export function PhotosSection({ draft, edit, choices, uploads }: PhotosSectionProps): ReactElement {
  const t = useT()
  const allColors = choices.options.find(({ key }) => key === 'color')?.values ?? []
  const colors = chosenValues(draft, allColors)

  return (
    <Section title={t('productForm.photos')}>
      <Grid templateColumns="repeat(auto-fill, minmax(9rem, 1fr))" gap="3">
        {draft.images.map((photo) => (
          <PhotoTile
            key={`${photo.image} ${draft.images.filter(({ image }) => image === photo.image).indexOf(photo)}`}
            photos={draft.images}
            photo={photo}
            colors={colors}
            onChange={(images) => edit(() => ({ images }))}
          />
        ))}
        {uploads.waiting.map(({ name }, index) => (
          <Grid key={index} alignContent="center" aspectRatio="product" p="4" bg="bg.subtle">
            <chakra.p truncate fontSize="xs">
              {name}
            </chakra.p>
            <ProgressBar
              aria-label={name}
              done={index === 0 ? uploads.progress : 0}
              total={1}
              mt="2"
              bg="border"
            />
          </Grid>
        ))}
        <PhotoPicker onPick={uploads.add} />
      </Grid>
      <PhotoLink uploads={uploads} />
      {uploads.failures.length > 0 && (
        <Alert tone="danger" title={t('productForm.uploadFailed')}>
          {uploads.failures.map((failure, index) => (
            <p key={index} ref={bringIntoView}>
              {failure}
            </p>
          ))}
        </Alert>
      )}
    </Section>
  )
}
