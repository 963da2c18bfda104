import { parsePesos } from '@vitrina/shared/platform/pesos'
import type { GiftCard } from '@vitrina/shared/sales/gift-cards'
import { TENDERS, type Tender } from '@vitrina/shared/sales/tenders'
import { useState, type ReactElement } from 'react'
import { TenderField } from '~/admin/ui/tender-field'
import { FormDialog } from '~/forms/form-dialog'
import { useApiForm } from '~/forms/use-api-form'
import { useSendsEmail, useSite } from '~/lib/site-context'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { TextField } from '~/ui/text-field'
import { CARDS_PATH } from './card-dialog'

type SellCardDialogProps = { onSold: (card: GiftCard) => void; onClose: () => void }

export function SellCardDialog({ onSold, onClose }: SellCardDialogProps): ReactElement {
  const t = useT()
  const locale = useLocale()
  const [tender, setTender] = useState<Tender>('cash')
  const { field, isBusy, failure, onSubmit } = useApiForm(async (api, typed) => {
    const body = { ...typed, amount: parsePesos(typed.amount), tender, locale }
    onSold(await api<GiftCard>(CARDS_PATH, { body }))
  })
  return (
    <FormDialog
      title={t('counter.sellCard')}
      action={t('giftCards.sell.submit')}
      {...{ isBusy, failure, onSubmit, onClose }}
    >
      <TextField
        label={t('giftCards.amount', { currency: useSite()?.currency ?? '' })}
        inputMode="decimal"
        autoComplete="off"
        required
        {...field('amount')}
      />
      <TenderField tenders={TENDERS} value={tender} onChange={setTender} />
      {useSendsEmail() && (
        <TextField
          label={t('giftCards.email')}
          type="email"
          autoComplete="off"
          optional
          {...field('email')}
        />
      )}
      <TextField
        label={t('giftCards.note')}
        hint={t('giftCards.noteHint')}
        autoComplete="off"
        optional
        {...field('note')}
      />
    </FormDialog>
  )
}
