import type { RowTender } from '@vitrina/shared/sales/tenders'
import type { ReactElement } from 'react'
import { RadioGrid } from './radio-grid'
import { useT } from '~/lib/use-t'

type TenderFieldProps<Choice> = {
  legend?: string
  tenders: readonly Choice[]
  value: Choice
  onChange: (tender: Choice) => void
}

export function TenderField<Choice extends RowTender>({
  legend,
  tenders,
  ...props
}: TenderFieldProps<Choice>): ReactElement {
  const t = useT()
  const choices = tenders.map((value) => ({ value, label: t(`tender.${value}`) }))
  return <RadioGrid legend={legend ?? t('counter.tender')} choices={choices} {...props} />
}
