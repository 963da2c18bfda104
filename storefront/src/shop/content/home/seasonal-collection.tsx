import { Box, chakra } from '@chakra-ui/react'
import type { HomeView } from '@vitrina/shared/content/home-view'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ArrowRightIcon } from '~/ui/icons'
import { Container, PageHeading } from '~/ui/page'
import { Picture } from '~/ui/picture'
import { TextLink } from '~/ui/text-link'

export function SeasonalCollection({
  seasonal,
}: {
  seasonal: HomeView['seasonal']
}): ReactElement | null {
  const t = useT()
  if (seasonal.cards.length === 0) return null

  return (
    <Box as="section" bg="bg.subtle" py={{ base: '14', md: '24' }}>
      <Container>
        <PageHeading
          headingAs="h2"
          eyebrow={t('home.seasonal.eyebrow')}
          title={seasonal.title}
          description={seasonal.description}
        />
        <Box
          display="grid"
          gridTemplateColumns={{ md: 'repeat(3, minmax(0, 1fr))' }}
          columnGap="6"
          rowGap="10"
        >
          {seasonal.cards.map((card, index) => (
            <TextLink
              key={index}
              to={card.link}
              variant="plain"
              display="flex"
              flexDirection="column"
              css={{ '& img': { transition: 'transform {durations.slow} {easings.settle}' } }}
              _hover={{ '& img': { transform: 'scale(1.03)' } }}
            >
              {card.picture && (
                <Picture
                  picture={card.picture}
                  alt=""
                  sizes="(min-width: 768px) 31vw, 92vw"

                  mb="5"
                />
              )}
              <chakra.h3 textStyle="heading">{card.title}</chakra.h3>
              <chakra.p flex="1" mt="1.5" color="fg.muted">
                {card.description}
              </chakra.p>
              <chakra.span
                display="flex"
                alignItems="center"
                gap="2"
                mt="3"
                color="accent"
                fontSize="sm"
                fontWeight="semibold"
              >
                {t('home.seasonal.explore')}
                <ArrowRightIcon size={16} />
              </chakra.span>
            </TextLink>
          ))}
        </Box>
      </Container>
    </Box>
  )
}
