import { Box, chakra, type BoxProps } from '@chakra-ui/react'
import type { ReactElement, ReactNode } from 'react'
import { HangerIcon } from './icons'

type EmptyStateProps = Omit<BoxProps, 'title'> & {
  title: ReactNode
  description?: ReactNode
  icon?: ReactNode
  headingAs?: 'h1' | 'h2' | 'h3'
}

/** Its children are the actions that lead on from here. */
export function EmptyState({
  title,
  description,
  icon = <HangerIcon size={32} />,
  headingAs = 'h2',
  children,
  ...props
}: EmptyStateProps): ReactElement {
  return (
    <Box maxW="lg" mx="auto" py={{ base: '14', md: '20' }} textAlign="center" {...props}>
      <Box
        display="grid"
        placeItems="center"
        w="20"
        h="24"
        mx="auto"
        mb="6"
        bg="bg.subtle"
        color="accent"
        borderTopRadius="arch"
      >
        {icon}
      </Box>
      <Box as={headingAs} textStyle={headingAs === 'h1' ? 'title' : 'heading'} textWrap="balance">
        {title}
      </Box>
      {description && (
        <chakra.p mt="3" color="fg.muted" textWrap="pretty">
          {description}
        </chakra.p>
      )}
      {children && (
        <Box display="flex" flexWrap="wrap" justifyContent="center" gap="3" mt="7">
          {children}
        </Box>
      )}
    </Box>
  )
}
