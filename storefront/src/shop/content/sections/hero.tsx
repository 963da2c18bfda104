import { chakra } from '@chakra-ui/react'
import type { HeroSection } from '@vitrina/shared/content/section-views'
import type { ReactElement } from 'react'
import { Services } from '~/shop/catalog/product/services'
import { Container } from '~/ui/page'
import { Picture } from '~/ui/picture'
import { spaceAbove, type SectionProps } from './band'
import { Pitch } from './pitch'

export function Hero({ section, place }: SectionProps<HeroSection>): ReactElement {
  const { picture, caption } = section
  return (
    <>
      <Container
        as="section"
        display="grid"
        gridTemplateColumns={{ md: picture ? '4fr 3fr' : '1fr' }}
        alignItems="center"
        gap={{ base: '8', lg: '16' }}
        pt={spaceAbove(place)}
        pb="12"
      >
        <Pitch
          section={section}
          headingAs={place.isFirst ? 'h1' : 'h2'}
          py={picture ? undefined : { base: '8', md: '20' }}
          animation="rise {durations.moderate} {easings.settle} 300ms backwards"
        />
        {picture && (
          <chakra.figure position="relative">
            <Picture
              picture={picture}
              sizes="(min-width: 1376px) 520px, (min-width: 768px) 40vw, 92vw"
              aspectRatio="4 / 5"
              borderRadius="lg"
              priority={place.isFirst}
            />
            {caption && (
              <chakra.figcaption
                position="absolute"
                left="4"
                bottom="-5"
                boxShadow="raised"
                maxW="calc(100% - 2rem)"
                px="4"
                py="2"
                bg="bg.panel"
                borderRadius="md"
                textStyle="headingFont"
              >
                {caption}
              </chakra.figcaption>
            )}
          </chakra.figure>
        )}
      </Container>
      {section.showsServices && (
        <Container>
          <Services
            flexDirection={{ base: 'column', md: 'row' }}
            justifyContent="space-around"
            py="6"
            borderYWidth="1px"
          />
        </Container>
      )}
    </>
  )
}
