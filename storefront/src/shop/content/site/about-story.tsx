import { Box, chakra } from '@chakra-ui/react'
import type { AboutView, Passage } from '@vitrina/shared/content/about-view'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Container } from '~/ui/page'
import { Picture } from '~/ui/picture'

export function Story({ story }: { story: AboutView['story'] }): ReactElement {
  const t = useT()
  return (
    <Container
      as="section"
      maxW={story.picture ? '6xl' : '3xl'}
      display="grid"
      gridTemplateColumns={{ md: story.picture ? '4fr 3fr' : '1fr' }}
      alignItems="center"
      gap={{ base: '8', lg: '20' }}
      pt={{ base: '8', md: '16' }}
      pb={{ base: '14', md: '24' }}
    >
      <Box textAlign={story.picture ? undefined : 'center'}>
        <chakra.p textStyle="eyebrow" color="accent">
          {t('about.title')}
        </chakra.p>
        <chakra.h1 textStyle="display" mt={{ base: '3', md: '5' }}>
          {story.title || t('about.title')}
        </chakra.h1>
        <chakra.p mt="6" color="fg.muted" fontSize={{ md: 'lg' }} whiteSpace="pre-line">
          {story.text}
        </chakra.p>
      </Box>
      {story.picture && (
        <Picture
          picture={story.picture}
          sizes="(min-width: 1152px) 420px, (min-width: 768px) 40vw, 92vw"
          aspectRatio="4 / 5"
          borderRadius="lg"
          priority
        />
      )}
    </Container>
  )
}

export function Mission({ mission }: { mission: Passage }): ReactElement {
  return (
    <Box as="section" bg="bg.subtle" py={{ base: '14', md: '24' }}>
      <Container maxW="4xl" textAlign="center">
        <chakra.h2 textStyle="eyebrow" color="accent">
          {mission.title}
        </chakra.h2>
        <chakra.p
          mt="5"
          textStyle="headingFont"
          fontSize={{ base: '2xl', md: '3xl' }}
          lineHeight="1.35"
          textWrap="balance"
        >
          {mission.text}
        </chakra.p>
      </Container>
    </Box>
  )
}
