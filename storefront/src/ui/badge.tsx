import { chakra } from '@chakra-ui/react'

export const Badge = chakra('span', {
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '1',
    px: '2.5',
    py: '0.5',
    borderRadius: 'pill',
    fontSize: 'xs',
    fontWeight: 'medium',
    whiteSpace: 'nowrap',
  },
  variants: {
    tone: {
      neutral: { bg: 'bg.muted', color: 'fg' },
      paper: { bg: 'bg.panel', color: 'fg' },
      ink: { bg: 'bg.inverted', color: 'fg.inverted' },
      accent: { bg: 'accent', color: 'fg.inverted' },
      info: { bg: 'info.subtle', color: 'info' },
      success: { bg: 'success.subtle', color: 'success' },
      warning: { bg: 'warning.subtle', color: 'warning' },
      danger: { bg: 'danger.subtle', color: 'danger' },
    },
  },
  defaultVariants: { tone: 'neutral' },
})
