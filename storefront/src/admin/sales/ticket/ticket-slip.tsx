import { chakra } from '@chakra-ui/react'
import type { Ticket, TicketRow } from '@vitrina/shared/sales/counter-views'
import { useMemo, type ReactElement } from 'react'
import { renderSVG } from 'uqr'

/** By the roll's width, what its printer can reach of it, in millimetres. */
const PRINTABLE = { '58': 48, '80': 72 }
export type Roll = keyof typeof PRINTABLE

const Slip = chakra('article', {
  base: {
    mx: 'auto',
    py: '3mm',
    fontSize: '8.5pt',
    lineHeight: '1.3',
    overflowWrap: 'anywhere',
    '& > *': { py: '2mm' },
    '& > * + *': { borderTop: '1px dashed' },
    '& :is(header, footer)': { textAlign: 'center', whiteSpace: 'pre-line' },
    '& h3': { fontSize: '12pt', fontWeight: 'bold' },
    '& dl > div': { display: 'flex', justifyContent: 'space-between', gap: '2mm' },
    '& dd': { flexShrink: 0 },
    '& img': { boxSize: '30mm', mx: 'auto' },
  },
})

function Rows({ rows, endsInTotal }: { rows: TicketRow[]; endsInTotal?: boolean }): ReactElement {
  return (
    <dl>
      {rows.map(({ label, value }, index) => (
        <chakra.div
          key={index}
          _last={endsInTotal ? { fontSize: '11pt', fontWeight: 'bold' } : undefined}
        >
          <dt>{label}</dt>
          <dd>{value}</dd>
        </chakra.div>
      ))}
    </dl>
  )
}

export function TicketSlip({ ticket, roll }: { ticket: Ticket; roll: Roll }): ReactElement {
  const { shop, contact, title, facts, items, totals, payments, notes, link } = ticket
  const qr = useMemo(() => encodeURIComponent(renderSVG(link.url, { border: 2 })), [link.url])
  return (
    <Slip style={{ width: `${PRINTABLE[roll]}mm` }}>
      <header>
        <h3>{shop}</h3>
        {contact.join('\n')}
      </header>
      <header>{[title, ...facts].join('\n')}</header>
      <ul>
        {items.map(({ quantity, name, detail, amount }, index) => (
          <chakra.li key={index} py="0.5mm" breakInside="avoid">
            <Rows rows={[{ label: `${quantity} × ${name}`, value: amount }]} />
            {detail}
          </chakra.li>
        ))}
      </ul>
      <Rows rows={totals} endsInTotal />
      {payments.length > 0 && <Rows rows={payments} />}
      <footer>
        <p>{notes.join('\n')}</p>
        <chakra.p mt="2mm" fontWeight="bold">
          {link.label}
        </chakra.p>
        <img src={`data:image/svg+xml,${qr}`} alt="" />
        <chakra.p fontSize="6.5pt">{link.url}</chakra.p>
      </footer>
    </Slip>
  )
}
