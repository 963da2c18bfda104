import { ANALYTICS_VENDORS, type AnalyticsIds } from '@vitrina/shared/settings/analytics-ids'
import { useEffect } from 'react'
import { useLocation } from 'react-router-dom'
import { useSite } from '~/lib/site-context'
import { ANNOUNCED, waitingEvents, type ShopEvent } from '~/shop/store/shop-events'
import { consentStore } from './consent-store'
import {
  beforePrivateAddress,
  isPrivateAddress,
  referringSite,
  reportedAddress,
} from './private-addresses'
import { goodsOf, type Page, type Report } from './reports'
import { vendorFrame } from './vendor-frame'

/** Gives a function that stops it. */
function startReporting(ids: AnalyticsIds, currency: string): () => void {
  const vendors = ANALYTICS_VENDORS.flatMap((name) => {
    const id = ids[name]
    return id ? { name, frame: vendorFrame(name, id), isAccepted: false } : []
  })
  /** The last public one. Before any, the checkout, which is where a purchase comes from. */
  let page: Page = { address: `${location.origin}/checkout`, title: '', referrer: referringSite() }
  let path: string | undefined
  /** What the page on screen has shown. It is all that is told of the time before a yes. */
  let shown: Report[] = []

  function report(news: Report): void {
    const isPrivate = isPrivateAddress(location.href)
    if (!isPrivate && news.type !== 'cart' && news.type !== 'purchase') shown.push(news)
    for (const { frame } of vendors.filter(({ isAccepted }) => isAccepted))
      if (!isPrivate) frame.send(news)
      else if (news.type === 'purchase') frame.owe(news)
  }

  function reportPage(): void {
    if (path === location.pathname) return
    const referrer = path === undefined ? page.referrer : page.address
    path = location.pathname
    shown = []
    if (isPrivateAddress(location.href)) return
    page = { address: reportedAddress(), title: document.title, referrer }
    report({ type: 'page', page })
  }

  function reportEvent(event: ShopEvent): void {
    const { type } = event
    // The checkout's form starts afresh when its shopper signs in or out.
    if (type === 'checkout' && shown.some((earlier) => earlier.type === type)) return
    const goods = goodsOf(event, currency)
    if (goods) report({ type, page, goods })
  }

  /** The page on screen, unless it has been reported, and then what has happened since last time. */
  function catchUp(): void {
    reportPage()
    waitingEvents.splice(0).forEach(reportEvent)
  }

  function followConsent(): void {
    for (const vendor of vendors) {
      const isAccepted = consentStore.get()[vendor.name] === true
      if (isAccepted === vendor.isAccepted) continue
      vendor.isAccepted = isAccepted
      if (!isAccepted) vendor.frame.forget()
      else if (!isPrivateAddress(location.href)) shown.forEach(vendor.frame.send)
    }
  }

  const closeFrames = (): void => vendors.forEach(({ frame }) => frame.close())
  const stops = [
    beforePrivateAddress(closeFrames),
    consentStore.subscribe(followConsent),
    () => removeEventListener(ANNOUNCED, catchUp),
    closeFrames,
  ]
  addEventListener(ANNOUNCED, catchUp)
  followConsent()
  return () => stops.forEach((stop) => stop())
}

/** Tells each vendor that the shopper has accepted what they view, add to the cart and buy. */
export function useReporting({ google, meta }: AnalyticsIds): void {
  const currency = useSite()?.currency ?? ''
  const { pathname } = useLocation()
  useEffect(() => startReporting({ google, meta }, currency), [google, meta, currency])
  // Through the window too: what a vendor's script throws must not reach React.
  useEffect(() => void dispatchEvent(new Event(ANNOUNCED)), [pathname, google, meta, currency])
}
