import { chakra } from '@chakra-ui/react'
import { useEffect, useRef, type ReactElement } from 'react'
import { Button } from './button'

const Row = chakra('div', {
  base: {
    position: 'relative',
    display: 'flex',
    flexWrap: { md: 'wrap' },
    gap: '2',
    minW: '0',
    // On a phone the row scrolls from edge to edge.
    mx: { base: '-4', md: '-1' },
    px: { base: '4', md: '1' },
    py: '1',
    overflowX: 'auto',
    scrollbarWidth: 'none',
  },
})

type ChipsProps<Value> = {
  label: string
  choices: { value: Value; label: string }[]
  value: Value
  onChange: (value: Value) => void
}

/** A row of buttons of which one is pressed. */
export function Chips<Value extends string | null>({
  label,
  choices,
  value,
  onChange,
}: ChipsProps<Value>): ReactElement {
  const row = useRef<HTMLDivElement>(null)

  useEffect(() => {
    const chip = row.current?.querySelector<HTMLElement>('[aria-pressed=true]')
    if (chip)
      row.current?.scrollTo({
        left: chip.offsetLeft - (row.current.clientWidth - chip.offsetWidth) / 2,
      })
  }, [value])

  return (
    <Row ref={row} role="group" aria-label={label}>
      {choices.map((choice) => (
        <Button
          key={choice.value ?? ''}
          variant="outline"
          size="sm"
          flexShrink={0}
          px="4"
          borderRadius="full"
          borderColor="border"
          aria-pressed={choice.value === value}
          _pressed={{ bg: 'bg.inverted!', color: 'fg.inverted', borderColor: 'fg' }}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </Button>
      ))}
    </Row>
  )
}
