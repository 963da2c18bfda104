import type { PictureTextSection } from '@vitrina/shared/content/section-views'
import type { ReactElement } from 'react'
import { Picture } from '~/ui/picture'
import { Band, type SectionProps } from './band'
import { Pitch } from './pitch'

export function PictureWithText({
  section,
  place,
}: SectionProps<PictureTextSection>): ReactElement {
  return (
    <Band
      place={place}
      display="grid"
      gridTemplateColumns={{ md: section.picture ? '1fr 1fr' : '1fr' }}
      alignItems="center"
      gap={{ base: '8', lg: '20' }}
    >
      {section.picture && (
        <Picture
          picture={section.picture}
          sizes="(min-width: 1376px) 600px, (min-width: 768px) 46vw, 92vw"
          aspectRatio="1"
          borderRadius="lg"
          priority={place.isFirst}
          order={{ md: section.pictureSide === 'right' ? 1 : 0 }}
        />
      )}
      <Pitch section={section} headingAs="h2" />
    </Band>
  )
}
