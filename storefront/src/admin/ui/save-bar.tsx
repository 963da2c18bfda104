import { chakra } from '@chakra-ui/react'

/** The foot of a screen that is one long form. */
export const SaveBar = chakra('div', {
  base: {
    position: 'sticky',
    // Above the phone's tab bar.
    bottom: { base: '14', lg: '0' },
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: '4',
    py: '3',
    bg: 'bg',
    borderTopWidth: '1px',
  },
})
