import { chakra, Grid } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import type { Choices } from './choices'
import { PhotoLink } from './photo-link'
import { PhotoPicker } from './photo-picker'
import { PhotoTile } from './photo-tile'
import type { SectionProps } from './product-draft'
import { Section } from './section'
import type { Uploads } from './use-uploads'
import { chosenValues } from './variant-grid'

const ProgressBar = chakra('progress', {
  base: {
    appearance: 'none',
    w: 'full',
    h: '1.5',
    mt: '2',
    overflow: 'hidden',
    bg: 'border',
    borderRadius: 'full',
    '&::-webkit-progress-bar': { bg: 'border' },
    '&::-webkit-progress-value': { bg: 'accent' },
    '&::-moz-progress-bar': { bg: 'accent' },
  },
})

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
          <Grid key={index} alignContent="center" aspectRatio="4 / 5" p="4" bg="bg.subtle">
            <chakra.p truncate fontSize="xs">
              {name}
            </chakra.p>
            <ProgressBar aria-label={name} value={index === 0 ? uploads.progress : 0} />
          </Grid>
        ))}
        <PhotoPicker onPick={uploads.add} />
      </Grid>
      <PhotoLink uploads={uploads} />
      {uploads.failures.length > 0 && (
        <Alert tone="danger" title={t('productForm.uploadFailed')}>
          {uploads.failures.map((failure, index) => (
            <p key={index}>{failure}</p>
          ))}
        </Alert>
      )}
    </Section>
  )
}
