import type { BrowserContext } from '@playwright/test'
import { succeed } from './api'
import { asOwner } from './people'

export const IDS = { google: 'G-AB12CD34EF', meta: '1234567890123456' }

/** Connects only the vendors given. With none, the shop is as the other tests expect it. */
export async function connectAnalytics(ids = {}) {
  const analytics = { google: null, meta: null, ...ids }
  return succeed((await asOwner()).patch('/staff/settings', { analytics }))
}

// Stand-ins for the vendors' scripts. With each event they tell every address that they can see.

const SEEN = 'seen: [location.href, document.referrer, top.location.href, top.document.referrer]'

const GOOGLE = `
  const hit = ([command, name, details]) => command === 'event' &&
    fetch('https://region1.google-analytics.com/g/collect?' +
      new URLSearchParams({ hit: JSON.stringify({ name, details, ${SEEN} }) }))
  dataLayer.forEach(hit)
  dataLayer.push = hit
  addEventListener('pagehide', () => (top.leftAt ??= []).push(top.location.href))`

const META = `
  fbq.callMethod = (command, name, details, options) => {
    if (command === 'track') new Image().src = 'https://www.facebook.com/tr?' +
      new URLSearchParams({ hit: JSON.stringify({ name, details, options, ${SEEN} }) })
  }
  fbq.queue.forEach((given) => fbq(...given))`

const SCRIPTS = {
  [`https://www.googletagmanager.com/gtag/js?id=${IDS.google}`]: GOOGLE,
  'https://connect.facebook.net/en_US/fbevents.js': META,
}

/** Answers every request that would leave this machine. Gives them, and each vendor's events. */
export async function fakeVendors(context: BrowserContext) {
  const heard = { requests: [], google: [], meta: [] }
  const isOutside = ({ hostname }: URL) => !['localhost', '127.0.0.1'].includes(hostname)
  await context.route(isOutside, (route) => {
    const url = new URL(route.request().url())
    heard.requests.push(`${url.href} ${route.request().headers().referer}`)
    const hit = url.searchParams.get('hit')
    if (hit) heard[url.host.includes('google') ? 'google' : 'meta'].push(JSON.parse(hit))
    const headers = { 'Access-Control-Allow-Origin': '*' }
    return route.fulfill({ headers, contentType: 'text/javascript', body: SCRIPTS[url.href] ?? '' })
  })
  return heard
}
