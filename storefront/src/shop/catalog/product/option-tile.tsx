import { chakra } from '@chakra-ui/react'
import type { OptionValueView } from '@vitrina/shared/catalog/catalog-views'
import type { ComponentProps, ReactElement } from 'react'
import { Swatch } from '~/ui/swatch'

const Tile = chakra('label', {
  base: {
    position: 'relative',
    display: 'inline-grid',
    placeItems: 'center',
    minW: 'touch',
    minH: 'touch',
    border: '1px solid',
    fontSize: 'sm',
    _hover: { borderColor: 'fg' },
    '& input': {
      position: 'absolute',
      inset: '0',
      zIndex: 1,
      boxSize: 'full',
      opacity: 0,
      cursor: 'pointer',
    },
    '&:has(:focus-visible)': { outline: '2px solid {colors.accent}', outlineOffset: '2px' },
  },
  variants: {
    look: {
      text: {
        px: '2.5',
        borderColor: 'border.emphasized',
        borderRadius: 'md',
        '&[data-sold-out]': {
          color: 'fg.muted',
          borderStyle: 'dashed',
          textDecoration: 'line-through',
        },
        '&:has(input:checked)': { bg: 'bg.inverted', color: 'fg.inverted', borderColor: 'fg' },
      },
      swatch: {
        borderColor: 'transparent',
        borderRadius: 'full',
        '&[data-sold-out]::after': {
          content: '""',
          position: 'absolute',
          w: '10',
          h: '3px',
          bg: 'fg',
          borderBlock: '1px solid {colors.bg}',
          transform: 'rotate(-45deg)',
        },
        '&:has(input:checked)': { borderColor: 'fg', boxShadow: 'inset 0 0 0 1px {colors.fg}' },
      },
    },
  },
})

type OptionTileProps = ComponentProps<'input'> & { choice: OptionValueView; isSoldOut?: boolean }

/** A radio button or checkbox drawn as its size or colour. */
export function OptionTile({ choice, isSoldOut, ...input }: OptionTileProps): ReactElement {
  return (
    <Tile look={choice.swatch ? 'swatch' : 'text'} data-sold-out={isSoldOut || undefined}>
      <input
        aria-label={choice.label}
        title={choice.swatch ? choice.label : undefined}
        value={choice.key}
        {...input}
      />
      {choice.swatch ? <Swatch color={choice.swatch} size="8" /> : choice.label}
    </Tile>
  )
}
