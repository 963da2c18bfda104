import { addressLines } from '@vitrina/shared/people/address-lines'
import { whatsAppLink } from '@vitrina/shared/people/phone-links'
import { describeUnits } from '@vitrina/shared/sales/order-changes'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import type { ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { WhatsAppButton } from '~/ui/button'
import { ContactShop } from '../payments/contact-shop'

/** Opens a chat with the shop, with the order written out. */
export function WhatsAppOrder({ order }: { order: OrderView }): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const phone = useSite()?.whatsapp
  const { customer, address, discount, shipping } = order

  const greeting = t('order.whatsapp.message', { name: customer.name, number: `${order.number}` })
  const items = order.lines.map(
    (line) => `${describeUnits(line)}: ${money(line.total + line.discount)}`,
  )
  const totals = [
    ...(discount > 0 ? [`${t('order.discount')}: ${money(-discount)}`] : []),
    `${order.deliveryName}: ${shipping > 0 ? money(shipping) : t('order.free')}`,
    `${t('order.total')}: ${money(order.total)}`,
    ...(order.due < order.total ? [`${t('order.left')}: ${money(order.due)}`] : []),
  ]
  const message = [[greeting], items, totals, ...(address ? [addressLines(address)] : [])]
    .map((lines) => lines.join('\n'))
    .join('\n\n')

  if (!phone) return <ContactShop message={greeting} />
  return (
    <WhatsAppButton variant="accent" size="lg" href={whatsAppLink(phone, message)}>
      {t('order.whatsapp.send')}
    </WhatsAppButton>
  )
}
