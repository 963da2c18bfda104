import { countUnits } from '@vitrina/shared/sales/count-units'
import type { AnalyticsVendor } from '@vitrina/shared/settings/analytics-ids'
import type { Goods, Page, Report } from './reports'

type Command = (...given: unknown[]) => void

/** The window of a vendor's frame. */
export type VendorWindow = Window & typeof globalThis

export interface Vendor {
  title: string
  cookies: RegExp
  script: (id: string) => string
  /** Leaves what the vendor's script expects to find, and gives the way to tell it things. */
  prepare: (frame: VendorWindow, id: string, page: Page) => (report: Report) => void
}

/** A script may take another window's arrays and objects for something else. */
function ownedBy<Value>(frame: VendorWindow, value: Value): Value {
  return frame.JSON.parse(JSON.stringify(value))
}

const GOOGLE_EVENTS = {
  page: 'page_view',
  view: 'view_item',
  cart: 'add_to_cart',
  checkout: 'begin_checkout',
  purchase: 'purchase',
}

function googlePage({ address, title, referrer }: Page): object {
  return { page_location: address, page_title: title, page_referrer: referrer }
}

function googleGoods({ currency, value, items, order }: Goods): object {
  return {
    ...{ currency, value },
    ...(order && { transaction_id: order.id, shipping: order.shipping, tax: order.tax }),
    items: items.map(({ id, name, variant, price, quantity }) => ({
      ...{ item_id: id, item_name: name, item_variant: variant },
      ...{ price, quantity },
    })),
  }
}

const google: Vendor = {
  title: 'Google',
  cookies: /^_(ga|gcl)(_|$)/,
  script: (id) => `https://www.googletagmanager.com/gtag/js?id=${encodeURIComponent(id)}`,
  prepare(frame, id, firstPage) {
    const dataLayer = new frame.Array<IArguments>()
    const gtag: Command = function () {
      // eslint-disable-next-line prefer-rest-params -- Google takes an array for something else
      dataLayer.push(arguments)
    }
    Object.assign(frame, { dataLayer })
    // Advertising features call hosts that the frame's policy doesn't allow.
    const withoutAds = { allow_google_signals: false, allow_ad_personalization_signals: false }
    gtag('js', new frame.Date())
    gtag('set', ownedBy(frame, googlePage(firstPage)))
    gtag('config', id, ownedBy(frame, { send_page_view: false, ...withoutAds }))

    return (report) => {
      const page = googlePage(report.page)
      // For the events that Google adds by itself, which would have the frame's address.
      gtag('set', ownedBy(frame, page))
      const details = { ...page, ...('goods' in report && googleGoods(report.goods)) }
      gtag('event', GOOGLE_EVENTS[report.type], ownedBy(frame, details))
    }
  },
}

const META_EVENTS = {
  page: 'PageView',
  view: 'ViewContent',
  cart: 'AddToCart',
  checkout: 'InitiateCheckout',
  purchase: 'Purchase',
}

function metaGoods({ currency, value, items }: Goods): object {
  return {
    ...{ currency, value },
    content_type: 'product',
    content_ids: items.map(({ id }) => id),
    contents: items.map(({ id, quantity, price }) => ({ id, quantity, item_price: price })),
    num_items: countUnits(items),
  }
}

const meta: Vendor = {
  title: 'Meta',
  cookies: /^_fb[pc]$/,
  script: () => 'https://connect.facebook.net/en_US/fbevents.js',
  prepare(frame, id, firstPage) {
    const queue = new frame.Array<unknown[]>()
    const fbq: Command & { callMethod?: Command } = (...given) =>
      fbq.callMethod ? fbq.callMethod(...given) : queue.push(given)
    Object.assign(fbq, { push: fbq, loaded: true, version: '2.0', queue })
    // The shop reports each page itself.
    Object.assign(fbq, { disablePushState: true, allowDuplicatePageViews: true })
    Object.assign(frame, { fbq, _fbq: fbq })
    // The pixel can't be told an address: it reads its window's.
    const showAddress = ({ address }: Page): void => frame.history.replaceState(null, '', address)
    showAddress(firstPage)
    fbq('set', 'autoConfig', false, id)
    fbq('init', id)

    return (report) => {
      showAddress(report.page)
      const goods = 'goods' in report ? report.goods : undefined
      const details = [goods ? metaGoods(goods) : {}]
      if (goods?.order) details.push({ eventID: `order-${goods.order.id}` })
      fbq('track', META_EVENTS[report.type], ...ownedBy(frame, details))
    }
  },
}

export const VENDORS: Record<AnalyticsVendor, Vendor> = { google, meta }
