import { chakra } from '@chakra-ui/react'
import { shownHistory } from '@vitrina/shared/sales/shown-order'
import type { ReactElement } from 'react'
import { Muted, Panel } from '~/admin/ui/panel'
import { useMoment } from '~/lib/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import type { OrderProps } from '../orders/use-order'
import { NoteField } from './note-field'
import { useOrderAction } from './use-order-action'

const Event = chakra('li', {
  base: {
    position: 'relative',
    ms: '1',
    ps: '5',
    pb: '4',
    _before: {
      content: '""',
      position: 'absolute',
      left: '0',
      top: '2',
      bottom: '-2',
      borderLeftWidth: '1px',
      borderColor: 'border',
    },
    _after: {
      content: '""',
      position: 'absolute',
      left: '-1',
      top: '1.5',
      boxSize: '9px',
      borderRadius: 'full',
      bg: 'border.emphasized',
    },
    _last: { pb: '0', _before: { display: 'none' }, _after: { bg: 'accent' } },
  },
})

export function HistoryPanel({ order }: OrderProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const moment = useMoment()
  const form = useOrderAction(order, 'notes', { onDone: (element) => element.reset() })
  return (
    <Panel title={t('staffOrder.history')}>
      <ol>
        {shownHistory(order).map(({ at, move, amount, by, note, was }, index) => (
          <Event key={index}>
            <chakra.p fontWeight="medium">
              {[t(`move.${move}`), amount && money(amount)].filter(Boolean).join(' · ')}
            </chakra.p>
            <Muted>{[moment(at), by].filter(Boolean).join(' · ')}</Muted>
            {was && <Muted whiteSpace="pre-line">{t('staffOrder.was', { text: was })}</Muted>}
            {note && (
              <chakra.p mt="2" px="3" py="2" bg="bg.subtle" borderRadius="md" whiteSpace="pre-line">
                {note}
              </chakra.p>
            )}
          </Event>
        ))}
      </ol>
      <chakra.form display="grid" gap="3" pt="4" borderTopWidth="1px" onSubmit={form.submit}>
        <NoteField error={form.errors.note} />
        {form.failure && <Alert tone="danger">{form.failure}</Alert>}
        <Button type="submit" variant="outline" justifySelf="end" loading={form.isBusy}>
          {t('staffOrder.addNote')}
        </Button>
      </chakra.form>
    </Panel>
  )
}
