import { chakra, Flex } from '@chakra-ui/react'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { allowsMove, hasToLeave, isUnpaid } from '@vitrina/shared/sales/order-states'
import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import {
  useId,
  useState,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactElement,
  type SyntheticEvent,
} from 'react'
import { FormFooter } from '~/admin/ui/form-footer'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted } from '~/admin/ui/panel'
import { showProblem } from '~/admin/ui/show-problem'
import { Waiting } from '~/admin/ui/waiting'
import { useSendsEmail } from '~/lib/site-context'
import { useT, type Translate } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { CheckCircleIcon } from '~/ui/icons'
import { TextField } from '~/ui/text-field'
import { CarrierField, lastCarrier } from '../order/carrier-field'
import { stateDoubt } from '../order/state-doubt'
import { spreadTracking } from './spread-tracking'
import { useBatch } from './use-batch'
import { useShipBatch } from './use-ship-batch'

/** Why it can't go with the others, if it can't. */
function obstacle(order: StaffOrder, t: Translate): string | null {
  if (!hasToLeave(order)) return t(`orderStatus.${order.status}`)
  if (!needsAddress(order.delivery)) return order.deliveryName
  if (allowsMove(order, order.awaitsReplacement ? 'replacement-shipped' : 'shipped')) return null
  return t(`paymentStatus.${isUnpaid(order) ? 'awaiting' : order.paymentStatus}`)
}

const nameOf = ({ number, customer }: StaffOrder): string => `#${number} · ${customer.name}`

/** A scanner ends each number with Enter, which must not send the form. */
function nextOnEnter(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return
  event.preventDefault()
  const inputs = [...event.currentTarget.querySelectorAll('input')]
  inputs[inputs.indexOf(event.target) + 1]?.focus()
}

type DialogProps = { numbers: number[]; onShipped: (number: number) => void; onClose: () => void }

export function ShipBatchDialog({ numbers, onShipped, onClose }: DialogProps): ReactElement {
  const t = useT()
  const formId = useId()
  const sendsEmail = useSendsEmail()
  const { data, error, mutate } = useBatch(numbers.join())
  const { outcomes, isBusy, failure, ship } = useShipBatch(onShipped, mutate)
  const [carrier, setCarrier] = useState(lastCarrier.get)
  const [wasTried, setTried] = useState(false)
  const [tracking, setTracking] = useState<Partial<Record<number, string>>>({})
  const [pasteProblem, setPasteProblem] = useState('')

  const orders = data?.items ?? []
  const blocked = orders.filter((order) => !outcomes[order.number]?.isShipped && obstacle(order, t))
  const rows = orders.filter((order) => !blocked.includes(order))
  const waiting = rows.flatMap(({ number }) => (outcomes[number]?.isShipped ? [] : number))
  const failed = orders.flatMap(({ number }) => (outcomes[number]?.problem ? `#${number}` : []))
  const shipped = rows.length - waiting.length

  function paste(event: ClipboardEvent, from: number): void {
    const spread = spreadTracking(event.clipboardData.getData('text'), waiting, from)
    if (!spread) return
    event.preventDefault()
    if (spread === 'unclear') return setPasteProblem(t('batch.unclear'))
    setTracking({ ...tracking, ...spread.tracking })
    setPasteProblem(spread.leftOver > 0 ? t('batch.leftOver', { count: spread.leftOver }) : '')
  }

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault()
    setTried(true)
    if (!carrier.trim()) return showProblem(event.currentTarget.querySelector('select'))
    ship({
      carrier,
      parcels: waiting.map((number) => ({ number, tracking: tracking[number] ?? '' })),
    })
  }

  function row(order: StaffOrder): ReactElement {
    const { number } = order
    const outcome = outcomes[number]
    const typed = tracking[number] ?? ''
    if (outcome?.isShipped)
      return (
        <Flex as="p" key={number} gap="2" fontSize="sm" _icon={{ color: 'success' }}>
          <CheckCircleIcon />
          {[nameOf(order), t('orderStatus.shipped'), typed].filter(Boolean).join(' · ')}
        </Flex>
      )
    const twin = typed && rows.find((each) => each !== order && tracking[each.number] === typed)
    const warning = twin
      ? t('batch.sameTracking', { number: String(twin.number) })
      : stateDoubt(order, t)
    return (
      <TextField
        key={number}
        label={nameOf(order)}
        placeholder={t('staffOrder.tracking')}
        hint={warning ? <chakra.span color="warning">{warning}</chakra.span> : order.deliveryName}
        error={outcome?.problem}
        autoComplete="off"
        autoCapitalize="characters"
        enterKeyHint="next"
        readOnly={isBusy}
        value={typed}
        onChange={({ target }) => setTracking({ ...tracking, [number]: target.value })}
        onPaste={(event) => paste(event, number)}
      />
    )
  }

  const close = (): unknown => isBusy || onClose()
  const footer = (
    <chakra.div flex="1" display="grid" gap="3">
      {!isBusy && shipped + failed.length > 0 && (
        <Alert tone={failed.length > 0 ? 'danger' : 'success'}>
          {t('batch.shipped', { count: shipped })}{' '}
          {failure
            ? t('batch.interrupted')
            : failed.length > 0 && t('batch.failed', { numbers: failed.join(', ') })}
        </Alert>
      )}
      <Flex justify="flex-end" gap="3">
        {waiting.length > 0 ? (
          <FormFooter formId={formId} isBusy={isBusy} onCancel={close}>
            {t('batch.ship.submit', { count: waiting.length })}
          </FormFooter>
        ) : (
          <Button onClick={onClose}>{t('batch.done')}</Button>
        )}
      </Flex>
    </chakra.div>
  )

  return (
    <GuardedDialog
      title={t('batch.ship')}
      footer={data && footer}
      hasWork={waiting.some((number) => tracking[number])}
      onClose={close}
    >
      {error && <ListFailure title={t('orders.loadFailed')} error={error} onRetry={mutate} />}
      {!data && !error && <Waiting />}
      <chakra.form
        id={formId}
        display="grid"
        gridTemplateColumns="minmax(0, 1fr)"
        gap="4"
        overflowWrap="anywhere"
        noValidate
        onSubmit={submit}
        onKeyDown={nextOnEnter}
      >
        {blocked.length > 0 && (
          <Alert tone="warning" title={t('batch.blocked', { count: blocked.length })}>
            {blocked.map((order) => (
              <p key={order.number}>{`${nameOf(order)}: ${obstacle(order, t)}`}</p>
            ))}
          </Alert>
        )}
        {waiting.length > 0 && (
          <>
            <CarrierField
              value={carrier}
              error={wasTried && !carrier.trim() ? t('field.required') : undefined}
              onChange={setCarrier}
            />
            <Muted fontSize="sm">
              {t('batch.ship.hint')} {t(sendsEmail ? 'batch.told' : 'batch.untold')}
            </Muted>
          </>
        )}
        {pasteProblem && <Alert tone="warning">{pasteProblem}</Alert>}
        {rows.map(row)}
      </chakra.form>
    </GuardedDialog>
  )
}
