import { chakra, Stack } from '@chakra-ui/react'
import type { PropsWithChildren, ReactElement } from 'react'

type StepProps = PropsWithChildren<{ number: number; title: string }>

export function Step({ number, title, children }: StepProps): ReactElement {
  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="5">
        <chakra.h2 display="flex" alignItems="center" gap="3" textStyle="heading">
          <chakra.span
            aria-hidden
            display="grid"
            placeItems="center"
            w="7"
            h="8"
            pt="0.5"
            bg="accent.subtle"
            color="accent.emphasized"
            borderTopRadius="full"
            fontSize="md"
          >
            {number}
          </chakra.span>
          {title}
        </chakra.h2>
      </chakra.legend>
      <Stack gap="3">{children}</Stack>
    </chakra.fieldset>
  )
}
