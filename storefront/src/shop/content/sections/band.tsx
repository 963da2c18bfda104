import { Box, type BoxProps } from '@chakra-ui/react'
import type { SectionView } from '@vitrina/shared/content/section-views'
import type { PropsWithChildren, ReactElement } from 'react'
import { ButtonLink } from '~/ui/button'
import { Container, PageHeading } from '~/ui/page'

/** What a section must know of its neighbours. */
export type Place = {
  /** It opens the page, so its picture must not wait. */
  isFirst: boolean
  isTinted: boolean
  /** It follows a section on the same ground, whose space below is enough for both. */
  isJoined: boolean
}

export type SectionProps<View> = { section: View; place: Place }

const SPACE = { base: '14', md: '24' }

export function spaceAbove({ isFirst, isJoined }: Place): BoxProps['pt'] {
  if (isFirst) return { base: '8', md: '10' }
  return isJoined ? undefined : SPACE
}

/** A section's ground and the space around it. */
export function Band({ place, ...props }: BoxProps & { place: Place }): ReactElement {
  return (
    <Box
      as="section"
      bg={place.isTinted ? 'bg.subtle' : undefined}
      pt={spaceAbove(place)}
      pb={SPACE}
      overflowWrap="break-word"
    >
      <Container {...props} />
    </Box>
  )
}

export function SectionHeading({
  section: { eyebrow, title, description },
  children,
}: PropsWithChildren<{ section: SectionView }>): ReactElement | null {
  if (!title) {
    return description ? (
      <Box as="p" maxW="prose" mb={{ base: '6', md: '9' }} color="fg.muted">
        {description}
      </Box>
    ) : null
  }
  return (
    <PageHeading headingAs="h2" eyebrow={eyebrow} title={title} description={description}>
      {children}
    </PageHeading>
  )
}

/** Under a list that shows only its first few. */
export function SeeAll({ to, children }: PropsWithChildren<{ to: string }>): ReactElement {
  return (
    <Box mt={{ base: '10', md: '14' }} textAlign="center">
      <ButtonLink to={to} variant="outline" size="lg">
        {children}
      </ButtonLink>
    </Box>
  )
}

/** Three to a row, unless two or four fill one exactly. */
export const columnsFor = (count: number): number => (count === 2 || count === 4 ? count : 3)

export function CardRows({ count, ...props }: BoxProps & { count: number }): ReactElement {
  return (
    <Box
      display="grid"
      gridTemplateColumns={{
        base: 'minmax(0, 1fr)',
        md: `repeat(${columnsFor(count)}, minmax(0, 1fr))`,
      }}
      columnGap="6"
      rowGap="10"
      {...props}
    />
  )
}
