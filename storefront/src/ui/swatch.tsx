import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'

const Dot = chakra('span', {
  base: {
    display: 'block',
    flexShrink: 0,
    borderRadius: 'full',
    boxShadow: 'inset 0 0 0 1px {colors.fg/20}',
    forcedColorAdjust: 'none',
  },
})

export function Swatch({ color, size }: { color: string; size: string }): ReactElement {
  return <Dot boxSize={size} style={{ backgroundColor: color }} />
}
