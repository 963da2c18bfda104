import { chakra, Flex } from '@chakra-ui/react'
import type { PropsWithChildren, ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { CloseIcon } from '~/ui/icons'

type SelectionBarProps = PropsWithChildren<{
  status: string
  /** Holds live updates back, for ticks that would be lost if their rows left the page. */
  keepsStill?: true
  onClear: () => void
}>

/** Stays at the foot of a list while some of its rows are ticked. Its children act on them. */
export function SelectionBar({
  status,
  keepsStill,
  onClear,
  children,
}: SelectionBarProps): ReactElement {
  const t = useT()
  return (
    <Flex
      data-keeps-still={keepsStill}
      position="sticky"
      // Clear of the tab bar, where there is one.
      bottom={{ base: 'calc(4rem + env(safe-area-inset-bottom))', lg: '4' }}
      wrap="wrap"
      align="center"
      gap="1"
      mt="3"
      p="2"
      bg="bg.panel"
      border="1px solid {colors.border.emphasized}"
      borderRadius="lg"
      boxShadow="raised"
    >
      <IconButton label={t('products.bulk.clear')} onClick={onClear}>
        <CloseIcon />
      </IconButton>
      <chakra.p role="status" flex="1" minW="0" fontSize="sm" fontWeight="medium">
        {status}
      </chakra.p>
      {children}
    </Flex>
  )
}
