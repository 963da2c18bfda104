import { Box, chakra, Flex, Grid } from '@chakra-ui/react'
import type { AboutView } from '@vitrina/shared/content/about-view'
import type { PropsWithChildren, ReactElement } from 'react'
import { createIcon } from '~/ui/icons'
import { Container, PageHeading } from '~/ui/page'
import { Picture } from '~/ui/picture'

const PersonIcon = createIcon('M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21a7.5 6.5 0 0 1 15 0')

type ListSectionProps = PropsWithChildren<{ title: string; columns: number }>

function ListSection({ title, columns, children }: ListSectionProps): ReactElement {
  return (
    <Container as="section" maxW="6xl" my={{ base: '14', md: '24' }}>
      {title && <PageHeading headingAs="h2" title={title} />}
      <Grid as="ul" templateColumns={{ md: `repeat(${columns}, minmax(0, 1fr))` }} gap="8">
        {children}
      </Grid>
    </Container>
  )
}

export function Values({ values }: { values: AboutView['values'] }): ReactElement {
  return (
    <ListSection title={values.title} columns={3}>
      {values.items.map(({ title, text }, index) => (
        <chakra.li key={index} pt="5" borderTop="1px solid {colors.accent}">
          <chakra.h3 textStyle="heading">{title}</chakra.h3>
          <chakra.p mt="2" color="fg.muted" whiteSpace="pre-line">
            {text}
          </chakra.p>
        </chakra.li>
      ))}
    </ListSection>
  )
}

export function Team({ team }: { team: AboutView['team'] }): ReactElement {
  return (
    <ListSection title={team.title} columns={2}>
      {team.people.map(({ role, name, text, picture }, index) => (
        <Flex as="li" key={index} align="center" gap={{ base: '5', lg: '7' }}>
          <Grid
            flexShrink={0}
            placeItems="center"
            w={{ base: '24', lg: '36' }}
            aspectRatio="4 / 5"
            overflow="hidden"
            bg="accent.subtle"
            color="accent"
            borderTopRadius="arch"
          >
            {picture ? (
              <Picture
                picture={picture}
                alt=""
                sizes="144px"
                w="full"
                aspectRatio="4 / 5"
                borderRadius="0"
              />
            ) : (
              <PersonIcon size={44} strokeWidth={1} />
            )}
          </Grid>
          <Box minW="0">
            <chakra.h3 textStyle="heading">{name ?? role}</chakra.h3>
            {name && (
              <chakra.p mt="1" textStyle="eyebrow" color="accent">
                {role}
              </chakra.p>
            )}
            <chakra.p mt="2" color="fg.muted" whiteSpace="pre-line">
              {text}
            </chakra.p>
          </Box>
        </Flex>
      ))}
    </ListSection>
  )
}
