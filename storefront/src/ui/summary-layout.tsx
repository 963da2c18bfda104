import { chakra, Flex, Stack } from '@chakra-ui/react'
import { useId, type PropsWithChildren, type ReactElement, type ReactNode } from 'react'

/** The cart, the checkout and the order share one layout: the work, then its summary. */
export const Columns = chakra('div', {
  base: {
    display: 'grid',
    gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 25rem' },
    alignItems: 'start',
    gap: { base: '8', lg: '14' },
  },
})

type SummaryPanelProps = PropsWithChildren<{ title: string; action?: ReactNode }>

export function SummaryPanel({ title, action, children }: SummaryPanelProps): ReactElement {
  const id = useId()
  return (
    <Stack
      as="section"
      aria-labelledby={id}
      position={{ lg: 'sticky' }}
      top="24"
      gap="5"
      p={{ base: '5', md: '7' }}
      bg="bg.subtle"
      borderRadius="lg"
    >
      <Flex justify="space-between" align="baseline" gap="3">
        <chakra.h2 id={id} textStyle="heading">
          {title}
        </chakra.h2>
        {action}
      </Flex>
      {children}
    </Stack>
  )
}
