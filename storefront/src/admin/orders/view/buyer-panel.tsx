import { chakra, Stack } from '@chakra-ui/react'
import { displayPhone, whatsAppLink } from '@vitrina/shared/people/phone-links'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ButtonAnchor } from '~/ui/button'
import { ChatIcon } from '~/ui/icons'
import { TextAnchor, TextLink } from '~/ui/text-link'
import type { OrderProps } from '../use-order'
import { Muted, Panel } from '../../ui/panel'

export function BuyerPanel({ order }: OrderProps): ReactElement {
  const t = useT()
  const { name, email, phone } = order.customer
  return (
    <Panel title={t('orders.customer')}>
      <Stack gap="2" align="start">
        <chakra.p fontSize="md" fontWeight="medium">
          {name}
        </chakra.p>
        {email && <TextAnchor href={`mailto:${email}`}>{email}</TextAnchor>}
        {phone && <TextAnchor href={`tel:${phone}`}>{displayPhone(phone)}</TextAnchor>}
        {!order.tender && <Muted>{t('staffOrder.language', { locale: order.locale })}</Muted>}
        {order.customerId && (
          <TextLink to={`/admin/customers/${order.customerId}`}>
            {t('staffOrder.seeCustomer')}
          </TextLink>
        )}
      </Stack>
      {phone && (
        <ButtonAnchor href={whatsAppLink(phone)} target="_blank" rel="noreferrer" variant="outline">
          <ChatIcon />
          {t('staffOrder.whatsApp')}
        </ButtonAnchor>
      )}
    </Panel>
  )
}
