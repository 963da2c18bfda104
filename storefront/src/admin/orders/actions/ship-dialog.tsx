import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { TextField } from '~/ui/text-field'
import { ActionDialog, type ActionProps } from './action-dialog'
import { useOrderAction } from './use-order-action'

const CARRIERS = ['Estafeta', 'DHL', 'FedEx', 'Paquetexpress', 'Redpack', 'Correos de México']

export function ShipDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const form = useOrderAction(order, 'ship', { onDone: onClose })
  return (
    <ActionDialog action="ship" form={form} onClose={onClose}>
      <TextField
        name="carrier"
        list="carriers"
        label={t('staffOrder.carrier')}
        error={form.errors.carrier}
        required
      />
      <datalist id="carriers">
        {CARRIERS.map((carrier) => (
          <option key={carrier} value={carrier} />
        ))}
      </datalist>
      <TextField
        name="tracking"
        autoComplete="off"
        autoCapitalize="characters"
        label={t('staffOrder.tracking')}
        error={form.errors.tracking}
        optional
      />
      <TextField
        name="url"
        type="url"
        autoComplete="off"
        label={t('staffOrder.trackingLink')}
        error={form.errors.url}
        optional
      />
    </ActionDialog>
  )
}
