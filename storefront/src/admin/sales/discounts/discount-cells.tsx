import { chakra } from '@chakra-ui/react'
import { textIn } from '@vitrina/shared/i18n/locales'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import { timeIn } from '@vitrina/shared/platform/shop-days'
import { sum } from '@vitrina/shared/platform/sum'
import { describeDiscount } from '@vitrina/shared/sales/describe-discount'
import { discountState, nextTurn } from '@vitrina/shared/sales/discount'
import type { DiscountRow } from '@vitrina/shared/sales/staff-discounts'
import { useEffect, useState, type ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { useLocale } from '~/lib/use-locale'
import { useMoney } from '~/lib/use-money'
import { useT, type Translate } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Muted } from '../../ui/panel'

type CellProps = { discount: DiscountRow }

const TONES = {
  active: 'success',
  scheduled: 'info',
  'used-up': 'warning',
  expired: 'neutral',
  off: 'neutral',
} as const

/** Its code, or else what shoppers know it by. */
export function useDiscountTitle(): (discount: DiscountRow) => string {
  const words = { t: useT(), money: useMoney() }
  const locale = useLocale()
  return (discount) =>
    discount.code || textIn(locale, discount.name) || describeDiscount(discount, words)
}

export function Title({ discount }: CellProps): ReactElement {
  const t = useT()
  const how =
    discount.kind === 'sale'
      ? 'discountKind.sale'
      : discount.code
        ? 'discounts.byCode'
        : 'discounts.automatic'
  return (
    <>
      <chakra.p fontWeight="semibold" overflowWrap="anywhere">
        {useDiscountTitle()(discount)}
      </chakra.p>
      <Muted fontSize="xs">{t(how)}</Muted>
    </>
  )
}

function scopeWords({ scope, named }: DiscountRow, t: Translate): string {
  if (!scope) return t('discounts.scope.all')
  const more = sum(Object.values(scope)) - named.length
  const names = named.join(', ')
  return more > 0 ? t('discounts.scope.more', { names, more }) : names || t('discounts.scope.gone')
}

export function Offer({ discount }: CellProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const { kind, minimum, excludesSale, firstOrderOnly } = discount
  const terms = [
    scopeWords(discount, t),
    minimum && t('discounts.from', { amount: money(minimum) }),
    firstOrderOnly && t('discounts.firstOrderOnly'),
    kind !== 'sale' && t(excludesSale ? 'discounts.excludesSale' : 'discounts.appliesToSale'),
  ]
  return (
    <>
      {describeDiscount(discount, { t, money })}
      <Muted fontSize="xs">{terms.filter(Boolean).join(' · ')}</Muted>
    </>
  )
}

export function Days({ discount: { startsAt, endsAt } }: CellProps): string {
  const t = useT()
  const intl = useIntl()
  /** `later` leads from an end, which is its last instant, to the time that was chosen. */
  function day(moment: string | null | undefined, later = 0): string {
    if (!moment) return ''
    const turn = new Date(Date.parse(moment) + later)
    return timeIn(intl.timeZone ?? 'UTC', turn) === '00:00'
      ? intl.formatDate(moment, { dateStyle: 'medium' })
      : intl.formatDate(turn, { dateStyle: 'medium', timeStyle: 'short' })
  }
  const days = { first: day(startsAt), last: day(endsAt, 1) }
  if (startsAt) return t(endsAt ? 'discounts.between' : 'discounts.since', days)
  return t(endsAt ? 'discounts.until' : 'discounts.always', days)
}

/** A sale has no uses to count. */
export function Uses({ discount: { kind, uses, maxUses } }: CellProps): ReactElement | null {
  const t = useT()
  if (kind === 'sale') return null
  return (
    <p>
      {t(maxUses ? 'discounts.usesOf' : 'discounts.uses', { uses: uses ?? 0, max: maxUses ?? 0 })}
    </p>
  )
}

export function State({ discount }: CellProps): ReactElement {
  const t = useT()
  const [now, setNow] = useState(() => new Date())
  useEffect(() => {
    // A timer can't wait for months, so a far turn is looked at again each day.
    const wait = Math.min(nextTurn([discount], now) - Date.now(), DAY_MS)
    const timer = setTimeout(() => setNow(new Date()), wait)
    return () => clearTimeout(timer)
  }, [discount, now])
  const state = discountState(discount, now)
  return <Badge tone={TONES[state]}>{t(`discounts.state.${state}`)}</Badge>
}
