import { chakra } from '@chakra-ui/react'
import { textIn } from '@vitrina/shared/i18n/locales'
import { timeIn } from '@vitrina/shared/platform/shop-days'
import { describeDiscount } from '@vitrina/shared/sales/describe-discount'
import { discountState } from '@vitrina/shared/sales/discount'
import { SCOPE_LISTS, type DiscountRow } from '@vitrina/shared/sales/staff-discounts'
import type { ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { useLocale } from '~/lib/use-locale'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'

type CellProps = { discount: DiscountRow }

const TONES = {
  active: 'success',
  scheduled: 'info',
  'used-up': 'warning',
  expired: 'neutral',
  off: 'neutral',
} as const

const Small = chakra('p', { base: { fontSize: 'xs', color: 'fg.muted' } })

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
      <Small>{t(how)}</Small>
    </>
  )
}

export function Offer({ discount }: CellProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const { kind, scope, minimum, excludesSale, firstOrderOnly } = discount
  const terms = [
    ...(scope
      ? SCOPE_LISTS.map(
          (list) => scope[list] > 0 && t(`discounts.count.${list}`, { count: scope[list] }),
        )
      : [t('discounts.scope.all')]),
    minimum && t('discounts.from', { amount: money(minimum) }),
    firstOrderOnly && t('discounts.firstOrderOnly'),
    kind !== 'sale' && t(excludesSale ? 'discounts.excludesSale' : 'discounts.appliesToSale'),
  ]
  return (
    <>
      {describeDiscount(discount, { t, money })}
      <Small>{terms.filter(Boolean).join(' · ')}</Small>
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
  const state = discountState(discount, new Date())
  return <Badge tone={TONES[state]}>{t(`discounts.state.${state}`)}</Badge>
}
