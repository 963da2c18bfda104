import { parsePesos, toPesos } from '@vitrina/shared/platform/pesos'
import type { ManualDiscount } from '@vitrina/shared/sales/totals'
import { useState, type ReactElement } from 'react'
import { pickedName } from '~/admin/catalog/scanning/find-products'
import { TagIcon } from '~/admin/ui/icons'
import { RadioGrid } from '~/admin/ui/radio-grid'
import { FormDialog } from '~/forms/form-dialog'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Button, IconButton } from '~/ui/button'
import { TextField } from '~/ui/text-field'
import type { CounterForm } from './use-counter-form'
import type { TicketLine } from './use-ticket'

const KINDS = ['percent', 'amount'] as const

/** Null if it is no discount. Both kinds are typed like pesos. */
function readDiscount(kind: (typeof KINDS)[number], typed: string): ManualDiscount {
  const hundredths = parsePesos(kind === 'percent' ? typed.replace(/%\s*$/, '') : typed)
  if (!hundredths) return null
  if (kind === 'amount') return { amount: hundredths }
  return hundredths <= 100_00 ? { percent: hundredths / 100 } : null
}

type DiscountDialogProps = {
  title: string
  form: CounterForm
  /** What it comes off. */
  price: number
  value: ManualDiscount
  onChange: (discount: ManualDiscount) => void
  onClose: () => void
}

function DiscountDialog({
  title,
  form,
  price,
  value,
  onChange,
  onClose,
}: DiscountDialogProps): ReactElement {
  const t = useT()
  const [kind, setKind] = useState<(typeof KINDS)[number]>(
    value && 'amount' in value ? 'amount' : 'percent',
  )
  const [typed, setTyped] = useState(
    value ? ('amount' in value ? toPesos(value.amount) : String(value.percent)) : '',
  )
  const [problem, setProblem] = useState<string>()
  const money = useMoney()
  const limit = form.quote.priced?.quote.discountLimit ?? 100

  function finish(discount: ManualDiscount): void {
    onChange(discount)
    onClose()
  }

  function apply(): void {
    const discount = readDiscount(kind, typed)
    if (!discount) return setProblem(t('counter.problem.discount'))
    const percent = 'amount' in discount ? (discount.amount * 100) / price : discount.percent
    if (percent > 100) setProblem(t('counter.discount.over', { price: money(price) }))
    else if ('percent' in discount && percent > limit)
      setProblem(t('counter.discount.past', { limit }))
    else finish(discount)
  }

  return (
    <FormDialog {...{ title, onClose }} action={t('checkout.code.apply')} onSubmit={apply}>
      <RadioGrid
        legend={t('discounts.kind')}
        choices={KINDS.map((each) => ({ value: each, label: t(`counter.discount.${each}`) }))}
        value={kind}
        onChange={setKind}
      />
      <TextField
        label={t(`counter.discount.${kind}.field`)}
        hint={limit < 100 ? t('counter.discount.limit', { limit }) : undefined}
        error={problem}
        inputMode="decimal"
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {value && (
        <Button variant="link" justifySelf="start" onClick={() => finish(undefined)}>
          {t('counter.discount.remove')}
        </Button>
      )}
    </FormDialog>
  )
}

export type Discounting = TicketLine | 'sale'

/** Outside the sale's form, which a form inside it would submit too. */
export function DiscountOf({
  what,
  form,
  onClose,
}: {
  what: Discounting
  form: CounterForm
  onClose: () => void
}): ReactElement {
  const t = useT()
  const props =
    what === 'sale'
      ? {
          title: t('counter.discount.sale'),
          price: form.quote.priced?.quote.subtotal ?? 0,
          value: form.saleDiscount,
          onChange: (saleDiscount: ManualDiscount) => form.choose({ saleDiscount }),
        }
      : {
          title: t('counter.discount.line', { name: pickedName(what) }),
          price: what.variant.price * what.quantity,
          value: what.discount,
          onChange: (discount: ManualDiscount) => form.ticket.change(what.variant.id, { discount }),
        }
  return <DiscountDialog {...props} {...{ form, onClose }} />
}

export function LineDiscountButton({
  line,
  onClick,
}: {
  line: TicketLine
  onClick: () => void
}): ReactElement {
  const t = useT()
  return (
    <IconButton
      label={t('counter.discount.line', { name: pickedName(line) })}
      color={line.discount ? 'success' : undefined}
      onClick={onClick}
    >
      <TagIcon />
    </IconButton>
  )
}

export function SaleDiscountButton({
  value,
  onClick,
}: {
  value: ManualDiscount
  onClick: () => void
}): ReactElement {
  const t = useT()
  const money = useMoney()
  const off = value && ('amount' in value ? money(value.amount) : `${value.percent}%`)
  return (
    <Button variant="link" size="sm" justifySelf="start" my="-2" onClick={onClick}>
      <TagIcon size={16} />
      {[t('counter.discount.sale'), off].filter(Boolean).join(': ')}
    </Button>
  )
}
