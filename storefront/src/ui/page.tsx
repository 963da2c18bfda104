import { Box, chakra, type BoxProps } from '@chakra-ui/react'
import type { ReactElement, ReactNode } from 'react'

/** The site's width and side margins. */
export const Container = chakra('div', {
  base: { w: 'full', maxW: 'page', mx: 'auto', px: { base: '4', md: '8', xl: '12' } },
})

/** A container with the space that a page keeps from the header and the footer. */
export function Page(props: BoxProps): ReactElement {
  return <Container pt={{ base: '6', md: '10' }} pb={{ base: '16', md: '24' }} {...props} />
}

type PageHeadingProps = Omit<BoxProps, 'title'> & {
  title: ReactNode
  eyebrow?: ReactNode
  description?: ReactNode
  headingAs?: 'h1' | 'h2'
}

/** Its children are actions, set beside the title. */
export function PageHeading({
  title,
  eyebrow,
  description,
  headingAs = 'h1',
  children,
  ...props
}: PageHeadingProps): ReactElement {
  return (
    <Box
      display="flex"
      flexWrap="wrap"
      alignItems="flex-end"
      justifyContent="space-between"
      gap="5"
      mb={{ base: '6', md: '9' }}
      {...props}
    >
      <Box minW="0">
        {eyebrow && (
          <chakra.p textStyle="eyebrow" color="accent" mb="3">
            {eyebrow}
          </chakra.p>
        )}
        <Box as={headingAs} textStyle="title">
          {title}
        </Box>
        {description && (
          <chakra.p mt="3" maxW="prose" color="fg.muted">
            {description}
          </chakra.p>
        )}
      </Box>
      {children}
    </Box>
  )
}
