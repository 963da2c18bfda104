import { Box, chakra } from '@chakra-ui/react'
import type { HomeView } from '@vitrina/shared/content/home-view'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { ArrowRightIcon } from '~/ui/icons'
import { Container } from '~/ui/page'
import { Picture } from '~/ui/picture'

export function Hero({ hero }: { hero: HomeView['hero'] }): ReactElement {
  const t = useT()
  return (
    <Container
      as="section"
      display="grid"
      gridTemplateColumns={{ md: hero.picture ? '4fr 3fr' : '1fr' }}
      alignItems="center"
      gap={{ base: '8', lg: '16' }}
      pt={{ base: '8', md: '10' }}
      pb="12"
    >
      <Box
        py={hero.picture ? undefined : { base: '8', md: '20' }}
        maxW="3xl"
        animation="rise {durations.moderate} {easings.settle} 300ms backwards"
      >
        <chakra.p textStyle="eyebrow" color="accent">
          {hero.badge}
        </chakra.p>
        <chakra.h1 textStyle="display" mt={{ base: '3', md: '5' }} textWrap="balance">
          {hero.title}
        </chakra.h1>
        <chakra.p
          maxW="md"
          mt={{ base: '4', md: '6' }}
          color="fg.muted"
          fontSize={{ md: 'lg' }}
          textWrap="pretty"
        >
          {hero.description}
        </chakra.p>
        <Box display="flex" flexWrap="wrap" gap="3" mt={{ base: '6', md: '9' }}>
          <ButtonLink to="/products" size="lg" px={{ base: '5', md: '8' }}>
            {t('home.shopCollection')}
            <ArrowRightIcon />
          </ButtonLink>
          <ButtonLink to="/about" variant="outline" size="lg" px={{ base: '5', md: '8' }}>
            {t('home.learnMore')}
            <chakra.span srOnly>{t('home.learnMoreAbout')}</chakra.span>
          </ButtonLink>
        </Box>
      </Box>
      {hero.picture && (
        <chakra.figure position="relative">
          <Picture
            picture={hero.picture}
            sizes="(min-width: 1376px) 520px, (min-width: 768px) 40vw, 92vw"

            borderRadius="lg"
            priority
          />
          {hero.caption && (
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
              fontFamily="heading"
            >
              {hero.caption}
            </chakra.figcaption>
          )}
        </chakra.figure>
      )}
    </Container>
  )
}
