import { chakra, Stack } from '@chakra-ui/react'
import { sum } from '@vitrina/shared/platform/sum'
import { TENDERS } from '@vitrina/shared/sales/tenders'
import type { Till } from '@vitrina/shared/sales/tills'
import type { ReactElement } from 'react'
import { Facts } from '~/admin/ui/panel'
import { useMoment } from '~/lib/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'

/** Says whether a count is over, short or right. */
export function useDifference(currency: string): (over: number) => string {
  const t = useT()
  const money = useMoney(currency)
  return (over) =>
    over === 0
      ? t('till.even')
      : t(over > 0 ? 'till.over' : 'till.short', { amount: money(Math.abs(over)) })
}

function useRefundsDue({ refundsDue, currency }: Till): string {
  const money = useMoney(currency)
  return refundsDue.map(({ order, amount }) => `#${order} (${money(amount)})`).join(', ')
}

/** Only an admin records a refund, so a seller who hands money back leaves the drawer short until then. */
export function RefundsDue({ till }: { till: Till }): ReactElement | null {
  const t = useT()
  const orders = useRefundsDue(till)
  return orders ? <Alert tone="warning">{t('till.refundsDue.hint', { orders })}</Alert> : null
}

const Part = chakra('section', {
  base: { pt: '3', borderTopWidth: '1px', '& h3': { mb: '2', fontWeight: 'semibold' } },
})

/** All of a till, for the screen and for paper. */
export function TillSheet({ till }: { till: Till }): ReactElement {
  const t = useT()
  const money = useMoney(till.currency)
  const moment = useMoment()
  const difference = useDifference(till.currency)
  const refundsDue = useRefundsDue(till)
  const { float, takings, expected, movements, closing } = till
  const stamp = (at: string, by: string | null): string =>
    [moment(at), by].filter(Boolean).join(' · ')

  return (
    <Stack gap="3" fontSize="sm" overflowWrap="anywhere">
      <Facts
        rows={[
          [t('till.opened'), stamp(till.openedAt, till.openedBy)],
          [t('till.closed'), closing && stamp(closing.at, closing.by)],
          [t('till.note'), closing?.note],
          [t('till.refundsDue'), closing && refundsDue],
        ]}
      />
      {TENDERS.map((tender) => (
        <Part key={tender} aria-label={t(`tender.${tender}`)}>
          <h3>{t(`tender.${tender}`)}</h3>
          <Facts
            rows={[
              [t('till.float'), tender === 'cash' && money(float)],
              [t('till.takings'), tender === 'cash' && money(takings.cash)],
              [
                t('till.movements'),
                tender === 'cash' && money(sum(movements.map(({ amount }) => amount))),
              ],
              [t('till.expected'), money(expected[tender])],
              [t('till.counted'), closing && money(closing.counted[tender])],
              [
                t('till.difference'),
                closing && difference(closing.counted[tender] - expected[tender]),
              ],
            ]}
          />
        </Part>
      ))}
      {movements.length > 0 && (
        <Part>
          <h3>{t('till.movements')}</h3>
          {movements.map(({ at, by, amount, reason }, index) => (
            <chakra.div key={index} display="flex" justifyContent="space-between" gap="4" py="1">
              <p>
                {reason}
                <chakra.span display="block" color="fg.muted" fontSize="xs">
                  {stamp(at, by)}
                </chakra.span>
              </p>
              <chakra.p flexShrink={0}>{money(amount)}</chakra.p>
            </chakra.div>
          ))}
        </Part>
      )}
    </Stack>
  )
}
