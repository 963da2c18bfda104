import { chakra } from '@chakra-ui/react'

export const PlainTable = chakra('table', {
  base: {
    w: 'full',
    fontSize: 'sm',
    fontVariantNumeric: 'tabular-nums',
    '& caption': { pb: '3', color: 'fg', fontWeight: 'semibold', textAlign: 'start' },
    '& :is(th, td)': { px: '3', py: '3', borderBottomWidth: '1px', textAlign: 'start' },
    '& th': { fontWeight: 'semibold' },
    '& thead': { bg: 'bg.subtle' },
  },
})
