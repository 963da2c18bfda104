import { chakra } from '@chakra-ui/react'
import { FORMAT_LOCALES } from '@vitrina/shared/i18n/locales'
import { countUnits } from '@vitrina/shared/sales/count-units'
import { hasToLeave } from '@vitrina/shared/sales/order-states'
import type { StaffLine, StaffOrder } from '@vitrina/shared/sales/staff-views'
import type { ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Sheet } from '../order/packing-slip'
import { inOneLine, LinesTable, LineName, linesToPack } from '../order/slip-lines'

type Pick = { line: StaffLine; takers: { number: number; quantity: number }[] }

function picksOf(orders: StaffOrder[]): Pick[] {
  const picks = new Map<string, Pick>()
  for (const order of orders) {
    const { number } = order
    for (const line of linesToPack(order)) {
      const { takers = [] } = picks.get(line.variantId) ?? {}
      picks.set(line.variantId, { line, takers: [...takers, { number, quantity: line.quantity }] })
    }
  }
  return [...picks.values()]
}

/** Everything to take from the shelves, each variant once, for the orders that are still here. */
export function PickingList({ orders }: { orders: StaffOrder[] }): ReactElement {
  const t = useT()
  const { compare } = new Intl.Collator(FORMAT_LOCALES[useLocale()], { numeric: true })
  const waiting = orders.filter(hasToLeave)
  const others = orders.filter((order) => !waiting.includes(order))
  const picks = picksOf(waiting).toSorted((a, b) =>
    compare(inOneLine(a.line.translated), inOneLine(b.line.translated)),
  )
  const units = countUnits(waiting.flatMap(linesToPack))

  return (
    <Sheet gap="4">
      <div>
        <chakra.h2 textStyle="heading">{t('batch.picking')}</chakra.h2>
        <Muted>
          {`${t('orders.count', { count: waiting.length })} · ${t('slip.units', { count: units })}`}
        </Muted>
      </div>
      <LinesTable>
        {picks.map(({ line, takers }) => (
          <tr key={line.variantId}>
            <td>
              <LineName line={line} />
              <Muted>
                {takers
                  .map(
                    ({ number, quantity }) =>
                      `#${number}${quantity > 1 ? `\u00a0×\u00a0${quantity}` : ''}`,
                  )
                  .join(', ')}
              </Muted>
            </td>
            <chakra.td fontSize="lg" fontWeight="medium">
              {countUnits(takers)}
            </chakra.td>
          </tr>
        ))}
      </LinesTable>
      {others.length > 0 && (
        <Muted>
          {t('batch.picking.leftOut', {
            numbers: others.map(({ number }) => `#${number}`).join(', '),
          })}
        </Muted>
      )}
    </Sheet>
  )
}
