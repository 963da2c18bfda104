import { chakra } from '@chakra-ui/react'
import { useEffect, useRef, type ReactElement, type RefObject } from 'react'
import { Button, type ButtonProps } from './button'

export const ChipRow = chakra('div', {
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

const CHOSEN = { bg: 'bg.inverted!', color: 'fg.inverted', borderColor: 'fg' }

export function Chip(props: ButtonProps): ReactElement {
  return (
    <Button
      variant="outline"
      size="sm"
      flexShrink={0}
      maxW="72"
      px="4"
      borderRadius="pill"
      borderColor="border"
      _pressed={CHOSEN}
      _selected={CHOSEN}
      {...props}
    />
  )
}

/** A ref for a row, which then keeps its chosen chip in the middle. */
export function useCenteredChip(value: string | null): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null)
  const hasStarted = useRef(false)

  useEffect(() => {
    const row = ref.current
    const chip = row?.querySelector<HTMLElement>('[aria-pressed=true], [aria-selected=true]')
    // On a slow line, people swipe the row before the scripts arrive.
    const wasSwipedEarly = !hasStarted.current && Boolean(row?.scrollLeft)
    hasStarted.current = true
    if (row && chip && !wasSwipedEarly)
      row.scrollTo({ left: chip.offsetLeft - (row.clientWidth - chip.offsetWidth) / 2 })
  }, [value])

  return ref
}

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
  const row = useCenteredChip(value)

  return (
    <ChipRow ref={row} role="group" aria-label={label}>
      {choices.map((choice) => (
        <Chip
          key={choice.value ?? ''}
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </Chip>
      ))}
    </ChipRow>
  )
}
