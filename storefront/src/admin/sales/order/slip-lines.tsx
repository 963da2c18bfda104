import { chakra } from '@chakra-ui/react'
import { countUnits } from '@vitrina/shared/sales/count-units'
import { byVariant, quantityOf } from '@vitrina/shared/sales/order-changes'
import type { LineNames, StaffLine, StaffOrder } from '@vitrina/shared/sales/staff-views'
import type { PropsWithChildren, ReactElement } from 'react'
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

export const inOneLine = ({ name, variantName }: LineNames): string =>
  [name, variantName].filter(Boolean).join(' · ')

/** Each variant once. For an exchange, only the replacement. */
export function linesToPack({ lines, toSend, awaitsReplacement }: StaffOrder): StaffLine[] {
  if (!awaitsReplacement) return byVariant(lines)
  return byVariant(lines)
    .map((line) => ({ ...line, quantity: quantityOf(toSend, line.variantId) }))
    .filter(({ quantity }) => quantity > 0)
}

export function LinesTable({ children }: PropsWithChildren): ReactElement {
  const t = useT()
  return (
    <Table>
      <thead>
        <tr>
          <th scope="col">{t('slip.item')}</th>
          <th scope="col">{t('common.quantity')}</th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </Table>
  )
}

export function LineName({ line: { translated, sku } }: { line: StaffLine }): ReactElement {
  const t = useT()
  return (
    <>
      <chakra.p fontWeight="medium">{translated.name}</chakra.p>
      <Muted>
        {[translated.variantName, sku && t('staffOrder.sku', { sku })].filter(Boolean).join(' · ')}
      </Muted>
    </>
  )
}

/** Staff pack by it and the buyer then reads it, so it has both their names. No prices: it may be a gift. */
export function SlipLines({ order }: OrderProps): ReactElement {
  const t = useT()
  const [lines, { locale }] = [linesToPack(order), order]
  return (
    <div>
      <LinesTable>
        {lines.map((line) => (
          <tr key={line.variantId}>
            <td>
              <LineName line={line} />
              {inOneLine(line) !== inOneLine(line.translated) && (
                <Muted lang={locale}>{inOneLine(line)}</Muted>
              )}
            </td>
            <chakra.td fontSize="lg" fontWeight="medium">
              {line.quantity}
            </chakra.td>
          </tr>
        ))}
      </LinesTable>
      <Muted mt="3" textAlign="end">
        {t('slip.units', { count: countUnits(lines) })}
      </Muted>
    </div>
  )
}
