import { Box } from '@chakra-ui/react'
import type { NewsletterSection } from '@vitrina/shared/content/section-views'
import type { ReactElement } from 'react'
import { NewsletterForm } from '~/shop/people/subscribing/newsletter-form'
import { Band, SectionHeading, type SectionProps } from './band'

export function NewsletterBand({ section, place }: SectionProps<NewsletterSection>): ReactElement {
  return (
    <Band
      place={place}
      display="grid"
      gridTemplateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
      columnGap="12"
      alignItems="center"
    >
      <SectionHeading section={section} />
      <Box maxW="lg">
        <NewsletterForm place="section" />
      </Box>
    </Band>
  )
}
