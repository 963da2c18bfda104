import { Box, chakra, Flex, Stack } from '@chakra-ui/react'
import type { PropsWithChildren, ReactElement, ReactNode } from 'react'

type OrderPanelProps = PropsWithChildren<{
  icon: ReactNode
  title: string
  help: string
  /** Whether the next move is the buyer's. */
  isUrgent?: boolean
}>

/** Where the order stands, and what to do about it. */
export function OrderPanel(props: OrderPanelProps): ReactElement {
  const { icon, title, help, isUrgent, children } = props
  return (
    <Stack
      as="section"
      gap="5"
      p={{ base: '5', md: '7' }}
      bg="bg.panel"
      borderWidth="1px"
      borderColor={isUrgent ? 'accent' : 'border'}
      borderRadius="lg"
    >
      <div>
        <Flex gap="3" align="center">
          <Box
            display="grid"
            placeItems="center"
            flexShrink={0}
            w="10"
            h="11"
            pt="1"
            bg="accent.subtle"
            color="accent.emphasized"
            borderTopRadius="arch"
          >
            {icon}
          </Box>
          <chakra.h2 textStyle="heading">{title}</chakra.h2>
        </Flex>
        <chakra.p mt="3" color="fg.muted">
          {help}
        </chakra.p>
      </div>
      {children}
    </Stack>
  )
}
