import { chakra } from '@chakra-ui/react'
import { sum } from '@vitrina/shared/platform/sum'
import type { ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import type { OrderProps } from '../orders/use-order'

const Table = chakra('table', {
  base: {
    w: 'full',
    '& tr': { borderBottomWidth: '1px', breakInside: 'avoid' },
    '& :is(th, td)': { py: '3', textAlign: 'start', _last: { ps: '4', textAlign: 'end' } },
    '& th': { textStyle: 'eyebrow', color: 'fg.muted', whiteSpace: 'nowrap' },
  },
})

/** Without prices, since a parcel may be a gift. */
export function SlipLines({ order: { lines } }: OrderProps): ReactElement {
  const t = useT()
  return (
    <div>
      <Table>
        <thead>
          <tr>
            <th scope="col">{t('slip.item')}</th>
            <th scope="col">{t('common.quantity')}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ variantId, name, variantName, sku, quantity }) => (
            <tr key={variantId}>
              <td>
                <chakra.p fontWeight="medium">{name}</chakra.p>
                <Muted>
                  {[variantName, sku && t('staffOrder.sku', { sku })].filter(Boolean).join(' · ')}
                </Muted>
              </td>
              <chakra.td fontSize="lg" fontWeight="medium">
                {quantity}
              </chakra.td>
            </tr>
          ))}
        </tbody>
      </Table>
      <Muted mt="3" textAlign="end">
        {t('slip.units', { count: sum(lines.map((line) => line.quantity)) })}
      </Muted>
    </div>
  )
}
