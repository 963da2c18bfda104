import { parsePesos } from '@vitrina/shared/platform/pesos'
import { TENDERS, type Tender } from '@vitrina/shared/sales/tenders'
import type { Till } from '@vitrina/shared/sales/tills'
import { useState, type ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { RadioGrid } from '~/admin/ui/radio-grid'
import { FormDialog } from '~/forms/form-dialog'
import { useApiForm } from '~/forms/use-api-form'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { TextareaField, TextField } from '~/ui/text-field'
import { RefundsDue, useDifference } from './till-sheet'

export const TILLS_PATH = '/api/staff/tills'

export const AMOUNT = { inputMode: 'decimal', autoComplete: 'off', required: true } as const

const DIRECTIONS = ['out', 'in'] as const

export type TillDialogProps = {
  till: Till
  /** Runs after a refusal too, which may mean that the till has changed. */
  refresh: () => Promise<unknown>
  onClose: () => void
}

export function CashDialog({ till, refresh, onClose }: TillDialogProps): ReactElement {
  const t = useT()
  const [direction, setDirection] = useState<(typeof DIRECTIONS)[number]>('out')
  const { field, isBusy, failure, onSubmit } = useApiForm(async (api, { amount, reason }) => {
    const body = { direction, amount: parsePesos(amount), reason }
    await api(`${TILLS_PATH}/${till.id}/movements`, { body }).finally(refresh)
    onClose()
  })
  return (
    <FormDialog
      title={t('till.move')}
      action={t('till.move.submit')}
      {...{ isBusy, failure, onSubmit, onClose }}
    >
      <RadioGrid
        legend={t('books.kind')}
        choices={DIRECTIONS.map((value) => ({ value, label: t(`till.${value}`) }))}
        value={direction}
        onChange={setDirection}
      />
      <TextField label={t('books.money')} {...AMOUNT} {...field('amount')} />
      <TextField
        label={t('till.reason')}
        hint={t('till.reasonHint')}
        autoComplete="off"
        required
        {...field('reason')}
      />
    </FormDialog>
  )
}

/** A terminal's or a bank's total is below 0 on a day of refunds. */
function readCount(typed = ''): number | null {
  const amount = parsePesos(typed.replace(/^\s*[-−]/, ''))
  return amount && /^\s*[-−]/.test(typed) ? -amount : amount
}

export function CloseDialog({
  till,
  refresh,
  onClosed,
  onClose,
}: TillDialogProps & { onClosed: (till: Till) => void }): ReactElement {
  const t = useT()
  const money = useMoney(till.currency)
  const difference = useDifference(till.currency)
  const { expected } = till
  const { field, values, isBusy, failure, onSubmit } = useApiForm(async (api, typed) => {
    const counted = Object.fromEntries(
      TENDERS.map((tender) => [tender, readCount(typed.counted[tender])]),
    )
    const body = { counted, seen: expected, note: typed.note }
    onClosed(await api<Till>(`${TILLS_PATH}/${till.id}/close`, { body }).finally(refresh))
  })

  function hintFor(tender: Tender): string {
    const counted = readCount(values.watch(`counted.${tender}`))
    const expectation = t('till.expected.amount', { amount: money(expected[tender]) })
    return counted === null
      ? expectation
      : `${expectation} · ${difference(counted - expected[tender])}`
  }

  return (
    <FormDialog
      title={t('till.close')}
      action={t('till.close.submit')}
      hasWork={Boolean(values.watch('counted.cash'))}
      {...{ isBusy, failure, onSubmit, onClose }}
    >
      <RefundsDue till={till} />
      {TENDERS.map((tender) => (
        <TextField
          key={tender}
          label={t(`till.counted.${tender}`)}
          hint={hintFor(tender)}
          {...AMOUNT}
          // A phone's keypad for numbers has no minus sign.
          inputMode={expected[tender] < 0 ? 'text' : 'decimal'}
          {...field(`counted.${tender}`, tender !== 'cash' && expected[tender] === 0 ? '0' : '')}
        />
      ))}
      <TextareaField label={t('till.note')} rows={2} optional {...field('note')} />
      <Muted fontSize="sm">{t('till.close.hint')}</Muted>
    </FormDialog>
  )
}
