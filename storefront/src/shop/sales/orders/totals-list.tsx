import { chakra } from '@chakra-ui/react'
import type { Totals } from '@vitrina/shared/sales/totals'
import type { ReactElement, ReactNode } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { discountLabel, type Discounted } from '../cart/discount-label'

type TotalsListProps = {
  totals: Totals & { currency: string; deliveryName: string | null } & Discounted
  /** Its shipping was charged once, and so is not free for being 0 now. */
  wasCharged?: boolean
  /** What staff have already taken of a payment link. */
  paid?: number
  /** What a gift card is about to pay of it. */
  credit?: number
  /** More rows of `AmountRow`. */
  children?: ReactNode
}

const Row = chakra('div', {
  base: { display: 'flex', justifyContent: 'space-between', gap: '4', py: '1' },
})

type AmountRowProps = { label: ReactNode; amount: string; isMain?: boolean }

export function AmountRow({ label, amount, isMain }: AmountRowProps): ReactElement {
  return (
    <Row fontWeight={isMain ? 'semibold' : undefined} fontSize={isMain ? 'md' : undefined}>
      <dt>{label}</dt>
      <chakra.dd flexShrink={0}>{amount}</chakra.dd>
    </Row>
  )
}

export function TotalsList({
  totals,
  wasCharged,
  paid = 0,
  credit = 0,
  children,
}: TotalsListProps): ReactElement {
  const t = useT()
  const money = useMoney(totals.currency)
  const shipping = totals.shipping > 0 || wasCharged ? money(totals.shipping) : t('order.free')
  return (
    <chakra.div pt="4" borderTop="1px solid {colors.border}" fontSize="sm">
      <dl>
        <Row>
          <dt>{t('order.subtotal')}</dt>
          <dd>{money(totals.subtotal)}</dd>
        </Row>
        {totals.discount > 0 && (
          <Row color="success">
            <chakra.dt overflowWrap="anywhere">{discountLabel(totals, t)}</chakra.dt>
            <chakra.dd flexShrink={0}>{money(-totals.discount)}</chakra.dd>
          </Row>
        )}
        <Row>
          <chakra.dt overflowWrap="anywhere">
            {totals.deliveryName ?? t('checkout.delivery')}
          </chakra.dt>
          <chakra.dd flexShrink={0}>{totals.deliveryName ? shipping : '—'}</chakra.dd>
        </Row>
        <Row mt="2" pb="0" fontSize="xl" fontWeight="semibold">
          <dt>{t('order.total')}</dt>
          <dd>{money(totals.total)}</dd>
        </Row>
      </dl>
      {totals.tax > 0 && (
        <chakra.p color="fg.muted" textAlign="end">
          {t('order.taxIncluded', { amount: money(totals.tax) })}
        </chakra.p>
      )}
      {(paid + credit > 0 || children) && (
        <chakra.dl mt="3" pt="3" borderTop="1px solid {colors.border}">
          {children ?? (
            <>
              {paid > 0 && <AmountRow label={t('order.paid')} amount={money(-paid)} />}
              {credit > 0 && <AmountRow label={t('giftCard.row')} amount={money(-credit)} />}
              <AmountRow
                label={t('order.left')}
                amount={money(Math.max(0, totals.total - paid - credit))}
                isMain
              />
            </>
          )}
        </chakra.dl>
      )}
    </chakra.div>
  )
}
