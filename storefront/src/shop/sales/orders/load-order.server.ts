import { orderPageCatalog } from '@vitrina/shared/i18n/catalogs'
import { parseCatalog } from '@vitrina/shared/i18n/parse-messages'
import { mapValues } from '@vitrina/shared/platform/map-values'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { redirect, type LoaderFunctionArgs } from 'react-router-dom'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { requestLocale } from '~/lib/request-locale'
import { buyerOrderApiPath } from './use-live-order'

export type OrderPage = { order: Preloaded<OrderView>; messages: string }

const MESSAGES = mapValues(parseCatalog(orderPageCatalog), (parsed) => JSON.stringify(parsed))

/** A payment link is the order's own address: it leads to the form until that is filled in. */
export async function loadOrder(
  { request, params: { token = '' } }: LoaderFunctionArgs,
  { isForm }: { isForm: boolean },
): Promise<Loaded<OrderPage>> {
  const locale = requestLocale(request)
  const order = await preload<OrderView>(request, buyerOrderApiPath(token))
  const needsForm = Boolean(order.data?.awaitsBuyer)
  if (needsForm !== isForm)
    throw redirect(`/${locale}/orders/${encodeURIComponent(token)}${needsForm ? '/pay' : ''}`)
  return withStatusOf(order, { order, messages: MESSAGES[locale] })
}
