import { chakra, Flex } from '@chakra-ui/react'
import { RETURN_REASONS, type NamedUnits } from '@vitrina/shared/sales/order-changes'
import type { ComponentProps, ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { QuantityStepper } from '~/ui/quantity-stepper'
import { SelectField } from '~/ui/select'

// What a buyer's request and staff's change both ask.

type UnitsPickerProps = { line: NamedUnits; value: number; onChange: (value: number) => void }

/** How many of a line's units. */
export function UnitsPicker({ line, value, onChange }: UnitsPickerProps): ReactElement {
  const t = useT()
  const { name, variantName, quantity } = line
  const label = t('order.return.quantityOf', {
    name: [name, variantName].filter(Boolean).join(', '),
  })
  return (
    <Flex align="center" justify="space-between" gap="3" fontSize="sm">
      <chakra.div minW="0" overflowWrap="anywhere">
        <chakra.p fontWeight="medium">{name}</chakra.p>
        <chakra.p color="fg.muted">
          {[variantName, t('order.return.has', { count: quantity })].filter(Boolean).join(' · ')}
        </chakra.p>
      </chakra.div>
      <QuantityStepper min={0} max={quantity} {...{ label, value, onChange }} />
    </Flex>
  )
}

export function ReasonField(
  props: Omit<ComponentProps<typeof SelectField>, 'label'>,
): ReactElement {
  const t = useT()
  return (
    <SelectField label={t('order.return.reason')} {...props}>
      <option value="">{t('checkout.invoice.choose')}</option>
      {RETURN_REASONS.map((reason) => (
        <option key={reason} value={reason}>
          {t(`returnReason.${reason}`)}
        </option>
      ))}
    </SelectField>
  )
}
