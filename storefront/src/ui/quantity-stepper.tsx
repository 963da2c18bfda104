import { Box, chakra } from '@chakra-ui/react'
import { useState, type KeyboardEvent, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { IconButton } from './button'
import { MinusIcon, PlusIcon } from './icons'

type QuantityStepperProps = {
  value: number
  onChange: (value: number) => void
  min?: number
  max: number
  /** Names the control where a page has several: "Quantity of Linen shirt". */
  label?: string
  id?: string
}

export function QuantityStepper({
  value,
  onChange,
  min = 1,
  max,
  label,
  id,
}: QuantityStepperProps): ReactElement {
  const t = useT()
  // Lets the box be empty for a moment while a number is typed.
  const [isBlank, setBlank] = useState(false)
  const name = label ?? t('common.quantity')

  function change(next: number): void {
    const allowed = Math.max(min, Math.min(max, next))
    if (allowed !== value) onChange(allowed)
  }

  function type(text: string): void {
    if (!/^\d*$/.test(text)) return
    setBlank(text === '')
    if (text !== '') change(Number(text))
  }

  function stepWithArrows(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return
    event.preventDefault()
    change(value + (event.key === 'ArrowUp' ? 1 : -1))
  }

  return (
    <Box
      display="inline-flex"
      alignItems="center"
      flexShrink={0}
      border="1px solid"
      borderColor="border.emphasized"
      borderRadius="md"
    >
      <IconButton
        id={id && `${id}-less`}
        data-repeats
        label={t('common.decrease')}
        borderRadius="md"
        aria-disabled={value <= min}
        onClick={() => change(value - 1)}
      >
        <MinusIcon size={16} />
      </IconButton>
      <chakra.input
        id={id}
        role="spinbutton"
        inputMode="numeric"
        aria-label={name}
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuenow={value}
        value={isBlank ? '' : value}
        onChange={(event) => type(event.target.value)}
        onKeyDown={stepWithArrows}
        onBlur={() => setBlank(false)}
        w="8"
        h="touch"
        bg="transparent"
        // Whatever is around it, or an iPhone zooms in on focus.
        fontSize="md"
        textAlign="center"
      />
      <IconButton
        id={id && `${id}-more`}
        data-repeats
        label={t('common.increase')}
        borderRadius="md"
        aria-disabled={value >= max}
        onClick={() => change(value + 1)}
      >
        <PlusIcon size={16} />
      </IconButton>
    </Box>
  )
}
