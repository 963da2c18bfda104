import { chakra } from '@chakra-ui/react'
import type { PropsWithChildren, ReactElement } from 'react'
import { ArrowRightIcon } from '~/ui/icons'

/** Says where the card that holds it leads. */
export function ArrowCue({ children }: PropsWithChildren): ReactElement {
  return (
    <chakra.span
      aria-hidden
      display="flex"
      alignItems="center"
      gap="2"
      mt="3"
      fontSize="sm"
      fontWeight="semibold"
      color="accent"
    >
      {children}
      <ArrowRightIcon size={16} />
    </chakra.span>
  )
}
