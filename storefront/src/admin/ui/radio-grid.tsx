import { chakra } from '@chakra-ui/react'
import { useId, type ReactElement, type ReactNode } from 'react'

const Option = chakra('label', {
  base: {
    position: 'relative',
    display: 'grid',
    borderWidth: '1px',
    borderRadius: 'md',
    textAlign: 'center',
    '& input': { position: 'absolute', inset: '0', boxSize: 'full', opacity: 0, cursor: 'pointer' },
    '&:has(:focus-visible)': { outline: '2px solid {colors.accent}', outlineOffset: '2px' },
    '&:has(:disabled)': { opacity: 0.45, '& input': { cursor: 'not-allowed' } },
  },
  variants: {
    look: {
      segments: {
        placeItems: 'center',
        minH: 'touch',
        px: '2',
        borderColor: 'border.emphasized',
        '&:has(:checked)': { bg: 'bg.inverted', color: 'fg.inverted', borderColor: 'fg' },
      },
      tiles: {
        alignContent: 'start',
        gap: '1.5',
        p: '1.5',
        fontSize: 'xs',
        '&:has(:checked)': { borderColor: 'fg', boxShadow: '0 0 0 1px {colors.fg}' },
      },
    },
  },
})

type RadioGridProps<Value> = {
  legend: string
  /** How many fit across a phone. Without it, three sit in a row, and any other number in pairs. */
  columns?: number
  /** A `sample` shows what the choice would look like. */
  choices: { value: Value; label: string; sample?: ReactNode; disabled?: boolean }[]
  value: Value | undefined
  onChange: (value: Value) => void
}

/** A radio group whose choices sit side by side, each one tap. */
export function RadioGrid<Value extends string | boolean>({
  legend,
  columns,
  choices,
  value,
  onChange,
}: RadioGridProps<Value>): ReactElement {
  const name = useId()
  const fitted = choices.length === 3 ? 'repeat(3, auto)' : '1fr 1fr'
  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="2" fontWeight="medium">
        {legend}
      </chakra.legend>
      <chakra.div
        display="grid"
        gridTemplateColumns={columns ? `repeat(${columns}, minmax(0, 1fr))` : fitted}
        gap="2"
      >
        {choices.map((choice) => (
          <Option key={String(choice.value)} look={choice.sample ? 'tiles' : 'segments'}>
            {choice.sample && (
              <chakra.span aria-hidden display="grid" placeItems="center" h="14">
                {choice.sample}
              </chakra.span>
            )}
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              disabled={choice.disabled}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
          </Option>
        ))}
      </chakra.div>
    </chakra.fieldset>
  )
}
