import { chakra } from '@chakra-ui/react'
import { useId, type ReactElement, type ReactNode } from 'react'

const Tile = chakra('label', {
  base: {
    position: 'relative',
    display: 'grid',
    alignContent: 'start',
    gap: '1.5',
    p: '1.5',
    borderWidth: '1px',
    borderRadius: 'md',
    fontSize: 'xs',
    textAlign: 'center',
    '& input': { position: 'absolute', inset: '0', boxSize: 'full', opacity: 0, cursor: 'pointer' },
    '&:has(:checked)': { borderColor: 'fg', boxShadow: '0 0 0 1px {colors.fg}' },
    '&:has(:focus-visible)': { outline: '2px solid {colors.accent}', outlineOffset: '2px' },
  },
})

type TilesProps<Value> = {
  legend: string
  /** How many fit across a phone. */
  columns: number
  tiles: { value: Value; label: string; sample: ReactNode }[]
  value: Value | undefined
  onChange: (value: Value) => void
}

/** A radio group in which each choice shows what it would look like. */
export function Tiles<Value extends string>({
  legend,
  columns,
  tiles,
  value,
  onChange,
}: TilesProps<Value>): ReactElement {
  const name = useId()
  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="2" fontWeight="medium">
        {legend}
      </chakra.legend>
      <chakra.div display="grid" gridTemplateColumns={`repeat(${columns}, minmax(0, 1fr))`} gap="2">
        {tiles.map((tile) => (
          <Tile key={tile.value}>
            <chakra.span aria-hidden display="grid" placeItems="center" h="14">
              {tile.sample}
            </chakra.span>
            <input
              type="radio"
              name={name}
              checked={tile.value === value}
              onChange={() => onChange(tile.value)}
            />
            {tile.label}
          </Tile>
        ))}
      </chakra.div>
    </chakra.fieldset>
  )
}
