import { Box, chakra } from '@chakra-ui/react'
import type { DeliveryTerms } from '@vitrina/shared/content/page-view'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { PlainTable } from '~/ui/plain-table'

const Detail = chakra('p', { base: { color: 'fg.muted', fontWeight: 'normal' } })

/** Read from the shipping methods, so that a page's text never holds an amount that could go stale. */
export function DeliveryRates({ deliveries }: { deliveries: DeliveryTerms[] }): ReactElement {
  const t = useT()
  const money = useMoney()
  return (
    <Box mb="10">
      <PlainTable css={{ '&& :is(th, td)': { px: '0', whiteSpace: 'normal' } }}>
        <caption>{t('content.deliveries')}</caption>
        <tbody>
          {deliveries.flatMap(({ name, estimate, rates, threshold }, method) =>
            rates.map(({ terms, price }, index) => (
              <tr key={`${method}.${index}`}>
                <th scope="row">
                  <chakra.span srOnly={index > 0 || undefined}>{name}</chakra.span>
                  {index === 0 && <Detail>{estimate}</Detail>}
                  {index === 0 && threshold && <Detail color="accent">{threshold}</Detail>}
                  <Detail>{terms}</Detail>
                </th>
                <chakra.td verticalAlign={terms ? 'bottom' : undefined}>
                  <chakra.p ps="4" textAlign="end" whiteSpace="nowrap">
                    {price > 0 ? money(price) : t('order.free')}
                  </chakra.p>
                </chakra.td>
              </tr>
            )),
          )}
        </tbody>
      </PlainTable>
    </Box>
  )
}
