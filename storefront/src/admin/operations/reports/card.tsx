import { chakra, Flex } from '@chakra-ui/react'
import { useId, type PropsWithChildren, type ReactElement, type ReactNode } from 'react'
import { Link } from 'react-router-dom'

export const Surface = chakra('div', {
  base: {
    minW: '0',
    p: { base: '4', md: '5' },
    layerStyle: 'panel',
    fontSize: 'sm',
  },
})

export const Note = chakra('p', { base: { color: 'fg.muted', fontSize: 'xs' } })

export const Nothing = chakra('p', { base: { py: '8', color: 'fg.muted', textAlign: 'center' } })

export const RowLink = chakra(Link, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    minH: 'touch',
    mx: '-2',
    p: '2',
    borderRadius: 'md',
    _hover: { bg: 'bg.subtle' },
  },
})

type CardProps = PropsWithChildren<{ title: string; aside?: ReactNode }>

export function Card({ title, aside, children }: CardProps): ReactElement {
  const titleId = useId()
  return (
    <Surface as="section" aria-labelledby={titleId}>
      <Flex align="baseline" justify="space-between" wrap="wrap" columnGap="4" rowGap="1" mb="3">
        <chakra.h2 id={titleId} textStyle="eyebrow" color="accent">
          {title}
        </chakra.h2>
        {aside}
      </Flex>
      {children}
    </Surface>
  )
}
