import { chakra } from '@chakra-ui/react'
import { discountState, type Discount } from '@vitrina/shared/sales/discount'
import type { ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'

type CellProps = { discount: Discount }

const TONES = {
  active: 'success',
  scheduled: 'info',
  'used-up': 'warning',
  expired: 'neutral',
  off: 'neutral',
} as const

export function Offer({ discount: { kind, percent, amount, minimum } }: CellProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const value = kind === 'percent' ? `${percent}%` : money(amount ?? 0)
  return (
    <>
      {kind === 'free-shipping' ? t(`discountKind.${kind}`) : t('discounts.off', { value })}
      {minimum ? (
        <chakra.p fontSize="xs" color="fg.muted">
          {t('discounts.from', { amount: money(minimum) })}
        </chakra.p>
      ) : null}
    </>
  )
}

export function Days({ discount: { startsAt, endsAt } }: CellProps): string {
  const t = useT()
  const intl = useIntl()
  const day = (moment?: string | null): string =>
    moment ? intl.formatDate(moment, { dateStyle: 'medium' }) : ''
  const days = { first: day(startsAt), last: day(endsAt) }
  if (startsAt) return t(endsAt ? 'discounts.between' : 'discounts.since', days)
  return t(endsAt ? 'discounts.until' : 'discounts.always', days)
}

export function Uses({ discount: { uses, maxUses } }: CellProps): string {
  const t = useT()
  return t(maxUses ? 'discounts.usesOf' : 'discounts.uses', { uses: uses ?? 0, max: maxUses ?? 0 })
}

export function State({ discount }: CellProps): ReactElement {
  const t = useT()
  const state = discountState(discount, new Date())
  return <Badge tone={TONES[state]}>{t(`discounts.state.${state}`)}</Badge>
}
