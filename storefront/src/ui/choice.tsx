import { chakra } from '@chakra-ui/react'
import type { ComponentProps, ReactElement, ReactNode } from 'react'

const Control = chakra('input', { base: { boxSize: '5', flexShrink: 0, cursor: 'inherit' } })

const Row = chakra('label', {
  base: { display: 'flex', alignItems: 'center', gap: '3', minH: 'touch', cursor: 'pointer' },
  variants: {
    card: {
      true: {
        p: '4',
        bg: 'bg.panel',
        border: '1px solid',
        borderColor: 'border',
        borderRadius: 'md',
        '&:has(:checked)': { borderColor: 'fg', boxShadow: '0 0 0 1px {colors.fg}' },
        '&:has(:disabled)': { color: 'fg.muted', cursor: 'not-allowed' },
      },
    },
  },
})

type ChoiceProps = ComponentProps<typeof Control> & { label: ReactNode; hint?: ReactNode }

function ChoiceText({ label, hint }: Pick<ChoiceProps, 'label' | 'hint'>): ReactElement {
  return (
    <chakra.span flex="1" minW="0">
      {label}
      {hint && (
        <chakra.span display="block" fontSize="sm" color="fg.muted">
          {hint}
        </chakra.span>
      )}
    </chakra.span>
  )
}

export function Checkbox({ label, hint, ...input }: ChoiceProps): ReactElement {
  return (
    <Row>
      <Control type="checkbox" {...input} />
      <ChoiceText label={label} hint={hint} />
    </Row>
  )
}

/** One boxed choice of a radio group. `aside` sits at its end, as a price would. */
export function RadioCard({
  label,
  hint,
  aside,
  ...input
}: ChoiceProps & { aside?: ReactNode }): ReactElement {
  return (
    <Row card>
      <Control type="radio" {...input} />
      <ChoiceText label={label} hint={hint} />
      {aside}
    </Row>
  )
}
