import { chakra } from '@chakra-ui/react'
import type { PropsWithChildren, ReactElement } from 'react'

export function Section({ title, children }: PropsWithChildren<{ title: string }>): ReactElement {
  return (
    <chakra.section display="grid" gap="4" minW="0" pt="6" borderTopWidth="1px">
      <chakra.h3 textStyle="eyebrow" color="accent">
        {title}
      </chakra.h3>
      {children}
    </chakra.section>
  )
}
