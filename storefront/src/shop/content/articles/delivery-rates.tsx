import { Box, chakra } from '@chakra-ui/react'
import type { DeliveryTerms } from '@vitrina/shared/content/page-view'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { PlainTable } from '~/ui/plain-table'

const Detail = chakra('p', { base: { color: 'fg.muted', fontWeight: 'normal' } })

/** A row whose method goes on in the next. */
const CONTINUED = { '&&&, &&& > *': { borderBottomWidth: '0', pb: '0' } }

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
              <chakra.tr
                key={`${method}.${index}`}
                css={index < rates.length - 1 ? CONTINUED : undefined}
              >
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
              </chakra.tr>
            )),
          )}
        </tbody>
      </PlainTable>
    </Box>
  )
}
