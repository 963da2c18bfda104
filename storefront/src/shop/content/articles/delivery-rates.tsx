import { Box, chakra } from '@chakra-ui/react'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { PlainTable } from '~/ui/plain-table'

/** Read from the settings, so that a page's text never holds an amount that could go stale. */
export function DeliveryRates({
  site: { deliveries, shipping },
}: {
  site: SiteView
}): ReactElement {
  const t = useT()
  const money = useMoney()
  const prices = { pickup: 0, standard: shipping.standard, express: shipping.express }
  const hasStandard = deliveries.some(({ method }) => method === 'standard')

  return (
    <Box mb="10">
      <PlainTable css={{ '&& :is(th, td)': { px: '0' } }}>
        <caption>{t('content.deliveries')}</caption>
        <tbody>
          {deliveries.map(({ method, estimate }) => (
            <tr key={method}>
              <th scope="row">
                {t(`delivery.${method}`)}
                <chakra.p color="fg.muted" fontWeight="normal">
                  {estimate}
                </chakra.p>
              </th>
              <td>
                <chakra.p textAlign="end">
                  {prices[method] > 0 ? money(prices[method]) : t('order.free')}
                </chakra.p>
              </td>
            </tr>
          ))}
        </tbody>
      </PlainTable>
      {hasStandard && shipping.freeAbove !== null && (
        <chakra.p mt="3" fontSize="sm" color="accent">
          {t('content.freeStandard', { amount: money(shipping.freeAbove) })}
        </chakra.p>
      )}
    </Box>
  )
}
