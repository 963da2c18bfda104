import { chakra } from '@chakra-ui/react'
import { useId, type ReactElement } from 'react'

type SegmentsProps<Value> = {
  legend: string
  choices: { value: Value; label: string; disabled?: boolean }[]
  value: Value
  onChange: (value: Value) => void
}

const Segment = chakra('label', {
  base: {
    position: 'relative',
    display: 'grid',
    placeItems: 'center',
    minH: 'touch',
    px: '2',
    borderWidth: '1px',
    borderColor: 'border.emphasized',
    borderRadius: 'md',
    textAlign: 'center',
    '& input': { position: 'absolute', inset: '0', boxSize: 'full', opacity: 0, cursor: 'pointer' },
    '&:has(:checked)': { bg: 'bg.inverted', color: 'fg.inverted', borderColor: 'fg' },
    '&:has(:focus-visible)': { outline: '2px solid {colors.accent}', outlineOffset: '2px' },
    '&:has(:disabled)': { opacity: 0.45, '& input': { cursor: 'not-allowed' } },
  },
})

/** A radio group whose choices sit side by side, each one tap. */
export function Segments<Value extends string | boolean>({
  legend,
  choices,
  value,
  onChange,
}: SegmentsProps<Value>): ReactElement {
  const name = useId()
  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="2" fontWeight="medium">
        {legend}
      </chakra.legend>
      <chakra.div
        display="grid"
        gridTemplateColumns={choices.length === 3 ? 'repeat(3, auto)' : '1fr 1fr'}
        gap="2"
      >
        {choices.map((choice) => (
          <Segment key={String(choice.value)}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              disabled={choice.disabled}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
          </Segment>
        ))}
      </chakra.div>
    </chakra.fieldset>
  )
}
