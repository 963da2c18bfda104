import { Stack } from '@chakra-ui/react'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import type { ReactElement } from 'react'
import { useLoaderData, useParams, type LoaderFunctionArgs } from 'react-router-dom'
import { MoreMessages } from '~/lib/more-messages'
import { PageMeta } from '~/lib/page-meta'
import type { Loaded } from '~/lib/preload'
import { useShopName } from '~/lib/site-context'
import { useHydrated } from '~/lib/use-hydrated'
import { useT } from '~/lib/use-t'
import { CartSkeleton } from '~/shop/sales/cart/cart-states'
import { LinkCheckout } from '~/shop/sales/checkout/link-checkout'
import { Deadline } from '~/shop/sales/orders/deadline'
import { loadOrder, type OrderPage } from '~/shop/sales/orders/load-order.server'
import { SummaryLine } from '~/shop/sales/orders/summary-line'
import { Page, PageHeading } from '~/ui/page'

export function loader(args: LoaderFunctionArgs): Promise<Loaded<OrderPage>> {
  return loadOrder(args, { isForm: true })
}

function PaymentLink({ order }: { order: OrderView }): ReactElement {
  const t = useT()
  const { token = '' } = useParams()
  const shop = useShopName()
  return (
    <Page maxW="6xl">
      <PageMeta title={t('link.title')} noIndex />
      <PageHeading
        eyebrow={t('order.title', { number: String(order.number) })}
        title={t('link.title')}
        description={t('link.intro', { shop })}
        mb="4"
      />
      {/* On a phone the summary comes last, and she has yet to see what the link is for. */}
      <Stack as="ul" hideFrom="lg" gap="4" my="6">
        {order.lines.map((line, index) => (
          <SummaryLine key={index} line={line} currency={order.currency} />
        ))}
      </Stack>
      {order.payBy && (
        <Deadline of={order.neverExpires ? 'rest' : 'order'} at={order.payBy} mb="9" />
      )}
      {useHydrated() ? <LinkCheckout order={order} token={token} /> : <CartSkeleton />}
    </Page>
  )
}

export default function PaymentLinkRoute(): ReactElement {
  const { order, messages } = useLoaderData<OrderPage>()
  return (
    <MoreMessages json={messages}>{order.data && <PaymentLink order={order.data} />}</MoreMessages>
  )
}
