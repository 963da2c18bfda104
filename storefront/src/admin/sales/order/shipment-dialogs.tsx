import type { Shipment } from '@vitrina/shared/sales/action-schemas'
import { hasStaleLink, knownCarrier, trackingLink } from '@vitrina/shared/sales/carriers'
import { useState, type ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { TextField } from '~/ui/text-field'
import { ActionDialog, type ActionProps } from './action-dialog'
import { CarrierField, lastCarrier } from './carrier-field'
import { useOrderAction } from './use-order-action'
import { WhoIsTold } from './who-is-told'

type Typed = Record<keyof Shipment, string>

type FieldsProps = {
  typed: Typed
  errorAt: (field: keyof Shipment) => string | undefined
  onChange: (typed: Typed) => void
}

function ShipmentFields({ typed, errorAt, onChange }: FieldsProps): ReactElement {
  const t = useT()
  return (
    <>
      <CarrierField
        value={typed.carrier}
        error={errorAt('carrier')}
        onChange={(carrier) => onChange({ ...typed, carrier })}
      />
      <TextField
        autoComplete="off"
        autoCapitalize="characters"
        label={t('staffOrder.tracking')}
        error={errorAt('tracking')}
        optional
        value={typed.tracking}
        onChange={({ target }) => onChange({ ...typed, tracking: target.value })}
      />
      <TextField
        inputMode="url"
        autoComplete="off"
        autoCapitalize="none"
        label={t('staffOrder.trackingLink')}
        hint={knownCarrier(typed.carrier) && t('staffOrder.trackingLink.built')}
        error={errorAt('url')}
        optional
        value={typed.url}
        onChange={({ target }) => onChange({ ...typed, url: target.value })}
      />
    </>
  )
}

export function ReadyDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const form = useOrderAction(order, 'ready', { onDone: onClose })
  const site = useSite()
  return (
    <ActionDialog action="ready" form={form} onClose={onClose}>
      <p>{t('staffOrder.ready.hint', { name: order.customer.name })}</p>
      {site && !site.address && <Alert tone="warning">{t('staffOrder.ready.noAddress')}</Alert>}
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}

export function ShipDialog({ order, onClose }: ActionProps): ReactElement {
  const [typed, setTyped] = useState({ carrier: lastCarrier.get(), tracking: '', url: '' })
  const form = useOrderAction(order, 'ship', {
    extra: () => typed,
    onDone: () => {
      lastCarrier.set(typed.carrier)
      onClose()
    },
  })
  return (
    <ActionDialog action="ship" form={form} onClose={onClose}>
      <ShipmentFields typed={typed} errorAt={(field) => form.errors[field]} onChange={setTyped} />
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}

/** A link that the shop built shows as none, so that it follows the number. */
function asTyped(shipment: Shipment | null): Typed {
  const isBuilt = shipment && shipment.url === trackingLink(shipment)
  const url = isBuilt ? '' : (shipment?.url ?? '')
  return { carrier: shipment?.carrier ?? '', tracking: shipment?.tracking ?? '', url }
}

export function CorrectDialog({ order, onClose }: ActionProps): ReactElement {
  const [opened] = useState(() => asTyped(order.shipment))
  const [typed, setTyped] = useState(opened)
  const changed = Object.entries(typed).filter(
    ([name, text]) => text !== opened[name as keyof Typed],
  )
  const form = useOrderAction(order, 'correct', {
    changes: () => ({ shipment: Object.fromEntries(changed) }),
    onDone: onClose,
  })
  return (
    <ActionDialog action="correct" form={form} onClose={onClose}>
      <ShipmentFields
        typed={typed}
        errorAt={(field) => form.errors[`shipment.${field}`]}
        onChange={(next) => setTyped(hasStaleLink(opened, next) ? { ...next, url: '' } : next)}
      />
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}
