import { chakra } from '@chakra-ui/react'
import type { MailboxRow } from '@vitrina/shared/platform/mailbox-views'
import type { ReactElement } from 'react'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'

const RowButton = chakra('button', {
  base: {
    display: 'grid',
    gridTemplateColumns: { base: 'minmax(0, 1fr)', md: 'minmax(0, 3fr) minmax(0, 2fr) 12rem' },
    columnGap: '6',
    w: 'full',
    p: '4',
    fontSize: 'sm',
    color: 'fg.muted',
    textAlign: 'start',
    cursor: 'pointer',
    _hover: { bg: 'bg.subtle' },
  },
})

type EmailRowsProps = { rows: MailboxRow[]; onOpen: (row: MailboxRow) => void }

export function EmailRows({ rows, onOpen }: EmailRowsProps): ReactElement {
  const t = useT()
  const moment = useMoment()
  return (
    <chakra.ul layerStyle="panel" divideY="1px">
      {rows.map((row) => (
        <li key={row.id}>
          <RowButton type="button" aria-haspopup="dialog" onClick={() => onOpen(row)}>
            <chakra.span color="fg" fontWeight="medium" truncate>
              {row.subject}
            </chakra.span>
            <chakra.span truncate>{t('mailbox.to', { address: row.to })}</chakra.span>
            <chakra.time dateTime={row.createdAt} textAlign={{ md: 'end' }}>
              {moment(row.createdAt)}
            </chakra.time>
          </RowButton>
        </li>
      ))}
    </chakra.ul>
  )
}
