import { useChakraContext } from '@chakra-ui/react'
import { Global } from '@emotion/react'
import type { ReactElement } from 'react'

export function FrameStyles(): ReactElement {
  const belowSidebar = useChakraContext().breakpoints.down('lg')
  return (
    <Global
      styles={{
        // The reset gives each element its own value, which would undo a panel's `anywhere`.
        '@layer base': { '#content *': { overflowWrap: 'inherit' } },
        // At the foot of a phone, a toast would cover the tabs and the save buttons.
        [belowSidebar]: { '[aria-live] > [popover]': { inset: '0.25rem 1rem auto auto' } },
      }}
    />
  )
}
