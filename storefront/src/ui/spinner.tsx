import { chakra } from '@chakra-ui/react'

/** Decorative: say what is loading with `aria-busy` or a status beside it. */
export const Spinner = chakra('span', {
  base: {
    display: 'inline-block',
    flexShrink: 0,
    boxSize: '1em',
    border: '2px solid',
    borderColor: 'currentColor',
    borderRightColor: 'transparent',
    borderRadius: 'full',
    animation: 'spin 0.7s linear infinite',
  },
})
