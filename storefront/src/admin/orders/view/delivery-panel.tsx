import { chakra } from '@chakra-ui/react'
import { addressLines } from '@vitrina/shared/addresses/address-lines'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { TextAnchor } from '~/ui/text-link'
import type { OrderProps } from '../use-order'
import { Facts, Muted, Panel } from '../../ui/panel'

export function DeliveryPanel({ order }: OrderProps): ReactElement {
  const t = useT()
  const { address, shipment } = order
  return (
    <Panel title={t('staffOrder.delivery')}>
      <div>
        <chakra.p fontSize="md" fontWeight="medium">
          {t(`delivery.${order.delivery}`)}
        </chakra.p>
        {address && (
          <chakra.p mt="2" whiteSpace="pre-line">
            {addressLines(address).join('\n')}
          </chakra.p>
        )}
        {address?.references && (
          <Muted>{t('staffOrder.references', { text: address.references })}</Muted>
        )}
      </div>
      <Facts
        rows={[
          [t('staffOrder.carrier'), shipment?.carrier],
          [t('staffOrder.tracking'), shipment?.tracking],
        ]}
      />
      {shipment?.url && (
        <TextAnchor href={shipment.url} target="_blank" rel="noreferrer">
          {t('staffOrder.track')}
        </TextAnchor>
      )}
    </Panel>
  )
}
