import { Box, chakra, Grid, Stack } from '@chakra-ui/react'
import { addressLines } from '@vitrina/shared/people/address-lines'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { shownMethod } from '@vitrina/shared/sales/shown-order'
import type { PropsWithChildren, ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useLongDate } from '~/lib/use-long-date'
import { useT } from '~/lib/use-t'
import { ContactShop } from '../payments/contact-shop'
import { ChangeSummary } from './change-summary'
import { OrderInvoice } from './order-invoice'
import { OrderTimeline } from './order-timeline'
import { PickupPlace } from './pickup-place'
import { AskForReturn } from './return-request'

const Aside = chakra('p', { base: { mt: '2', color: 'fg.muted' } })

type FactProps = PropsWithChildren<{ title: string; isWide?: boolean }>

function Fact({ title, isWide, children }: FactProps): ReactElement {
  return (
    <Box
      as="section"
      gridColumn={isWide ? '1 / -1' : undefined}
      pt="5"
      borderTop="1px solid {colors.border}"
      whiteSpace="pre-line"
      overflowWrap="anywhere"
    >
      <chakra.h2 textStyle="eyebrow" color="fg.muted" mb="3">
        {title}
      </chakra.h2>
      {children}
    </Box>
  )
}

export function OrderFacts({ order }: { order: OrderView }): ReactElement {
  const t = useT()
  const site = useSite()
  const longDate = useLongDate()
  const { customer, address, delivery, invoice } = order
  const number = String(order.number)
  const estimate = site?.deliveries.find(({ method }) => method === delivery)?.estimate

  return (
    <Grid templateColumns={{ base: '1fr', sm: '1fr 1fr' }} gap="7">
      <Fact title={order.deliveryName}>
        {!needsAddress(delivery) && <PickupPlace />}
        {address && <p>{addressLines(address).join('\n')}</p>}
        {address?.references && <Aside>{address.references}</Aside>}
        {order.status === 'processing' && !order.readyAt && estimate && <Aside>{estimate}</Aside>}
      </Fact>
      <Fact title={t('order.timeline')}>
        <OrderTimeline order={order} />
      </Fact>
      {(!order.isNameless || order.erasure) && (
        <Fact title={t('order.buyer')}>
          <p>{customer.name}</p>
          {customer.email && <p>{customer.email}</p>}
          {customer.phone && <p>{displayPhone(customer.phone)}</p>}
        </Fact>
      )}
      <Fact title={t('order.payment')}>
        {t(shownMethod(order))}
        {order.months && <Aside>{t('order.months', { months: order.months })}</Aside>}
      </Fact>
      {(order.changes.length > 0 || order.returnBy) && (
        <Fact title={t('order.changes')} isWide>
          <Stack gap="5" whiteSpace="normal">
            {order.changes.map((change, index) => (
              <div key={index}>
                <chakra.p fontWeight="medium">{longDate(change.at)}</chakra.p>
                <ChangeSummary change={change} currency={order.currency} />
              </div>
            ))}
            {order.returnBy && <AskForReturn order={order} until={order.returnBy} />}
          </Stack>
        </Fact>
      )}
      {(invoice || order.may.askInvoice) && (
        <Fact
          title={t(invoice && !order.invoicedAt ? 'order.invoice' : 'order.invoice.heading')}
          isWide
        >
          <OrderInvoice order={order} />
        </Fact>
      )}
      {order.note && (
        <Fact title={t('order.note')} isWide>
          {order.note}
        </Fact>
      )}
      {(site?.whatsapp || site?.email || site?.phone) && (
        <Fact title={t('order.help')} isWide>
          <ContactShop message={t('order.help.message', { number })} />
        </Fact>
      )}
    </Grid>
  )
}
