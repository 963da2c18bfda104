import { defineRecipe } from '@chakra-ui/react'

export const controlRecipe = defineRecipe({
  base: {
    w: 'full',
    minW: '0',
    minH: 'touch',
    px: '3.5',
    bg: 'bg.panel',
    border: '1px solid',
    borderColor: 'border.emphasized',
    borderRadius: 'md',
    // Anything smaller makes an iPhone zoom in on focus.
    fontSize: 'md',
    _placeholder: { color: 'fg.muted' },
    _focusVisible: { outlineOffset: '-1px' },
    _invalid: { borderColor: 'danger' },
    _disabled: { bg: 'bg.subtle', color: 'fg.muted', cursor: 'not-allowed' },
  },
})
