import { Flex } from '@chakra-ui/react'
import { use, useRef, useState, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { PersonContext } from '~/admin/session/allowed'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import type { OrderProps } from '../orders/use-order'
import { ActionDialog, type ActionProps } from './action-dialog'
import { allowedActions, nextAction, type OrderAction } from './allowed-actions'
import { ChangeDialog } from './change-dialog'
import { NoteField } from './note-field'
import { PayDialog } from './pay-dialog'
import { RefundDialog } from './refund-dialog'
import { CreditDialog, VoidDialog } from './settle-dialogs'
import { CorrectDialog, ReadyDialog, ShipDialog } from './shipment-dialogs'
import { useOrderAction } from './use-order-action'

function DeliverDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const form = useOrderAction(order, 'deliver', { onDone: onClose })
  return (
    <ActionDialog action="deliver" form={form} onClose={onClose}>
      <p>{t('staffOrder.deliver.hint', { name: order.customer.name })}</p>
    </ActionDialog>
  )
}

function CancelDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const form = useOrderAction(order, 'cancel', {
    // The server asks this only of goods that were shipped, and restocks the others anyway.
    extra: (typed) => ({ restock: typed.has('restock') }),
    onDone: onClose,
  })
  return (
    <ActionDialog action="cancel" form={form} onClose={onClose}>
      {order.status === 'shipped' ? (
        <Checkbox
          name="restock"
          label={t('staffOrder.cancel.restock')}
          hint={t('staffOrder.cancel.restockHint')}
        />
      ) : (
        <p>{t('staffOrder.cancel.hint')}</p>
      )}
      {order.refundable > 0 && (
        <Alert tone="warning">
          {t('staffOrder.cancel.money', { amount: money(order.refundable) })}
        </Alert>
      )}
      <NoteField error={form.errors.note} optional />
    </ActionDialog>
  )
}

function ResolveDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const form = useOrderAction(order, 'resolve', { onDone: onClose })
  return (
    <ActionDialog action="resolve" form={form} onClose={onClose}>
      <p>{t('staffOrder.resolve.hint')}</p>
      <NoteField error={form.errors.note} optional />
    </ActionDialog>
  )
}

const DIALOGS = {
  pay: PayDialog,
  ready: ReadyDialog,
  ship: ShipDialog,
  correct: CorrectDialog,
  deliver: DeliverDialog,
  refund: RefundDialog,
  resolve: ResolveDialog,
  cancel: CancelDialog,
  changes: ChangeDialog,
  credit: CreditDialog,
  void: VoidDialog,
}

export function OrderActions({ order }: OrderProps): ReactElement {
  const t = useT()
  const group = useRef<HTMLDivElement>(null)
  const [opened, setOpened] = useState<OrderAction>()
  const actions = allowedActions(order, use(PersonContext))
  const next = nextAction(order, actions)
  const OpenedDialog = opened && DIALOGS[opened]

  function close(): void {
    flushSync(() => setOpened(undefined))
    // The button that opened the dialog may be gone, now that its work is done.
    if (document.activeElement === document.body) group.current?.focus()
  }

  return (
    <>
      <Flex
        ref={group}
        role="group"
        aria-label={t('admin.actions')}
        tabIndex={-1}
        outline="none"
        wrap="wrap"
        gap="2"
      >
        {actions.map((action) => (
          <Button
            key={action}
            variant={action === next ? 'solid' : 'outline'}
            flex={{ base: action === next ? '1 0 100%' : '1 0 auto', md: 'none' }}
            px="4"
            onClick={() => setOpened(action)}
          >
            {t(`staffOrder.${action}`)}
          </Button>
        ))}
      </Flex>
      {OpenedDialog && <OpenedDialog order={order} onClose={close} />}
    </>
  )
}
