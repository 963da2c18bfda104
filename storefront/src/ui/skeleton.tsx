import { chakra } from '@chakra-ui/react'

export const Skeleton = chakra(
  'div',
  { base: { minH: '3', bg: 'bg.muted', borderRadius: 'md', animation: 'pulse 1.6s infinite' } },
  { defaultProps: { 'aria-hidden': true } },
)
