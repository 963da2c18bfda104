import { Flex } from '@chakra-ui/react'
import { use, useRef, useState, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { PersonContext } from '../../session/allowed'
import type { OrderProps } from '../use-order'
import { allowedActions, nextAction, type OrderAction } from './allowed-actions'
import { CancelDialog } from './cancel-dialog'
import { DeliverDialog } from './deliver-dialog'
import { PayDialog } from './pay-dialog'
import { RefundDialog } from './refund-dialog'
import { ResolveDialog } from './resolve-dialog'
import { ShipDialog } from './ship-dialog'

const DIALOGS = {
  pay: PayDialog,
  ship: ShipDialog,
  deliver: DeliverDialog,
  refund: RefundDialog,
  resolve: ResolveDialog,
  cancel: CancelDialog,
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
