import { asRecord } from '@vitrina/shared/platform/is-record'
import type { AnalyticsVendor } from '@vitrina/shared/settings/analytics-ids'
import { createLocalStore } from '~/lib/local-store'
import type { Page, Report } from './reports'
import { VENDORS, type VendorWindow } from './vendors'

// A script can't be unloaded, but its frame can be removed. So a vendor's runs in an empty, hidden
// one: it is gone before a private page shows, with no reload, and it finds no form to read.

type Owed = Partial<Record<AnalyticsVendor, Report[]>>

/** Purchases that came before a vendor's script did. Any tab may send them, and only one does. */
const owedStore = createLocalStore<Owed>({
  key: 'vitrina.unreported',
  empty: {},
  parse: (stored) =>
    Object.fromEntries(Object.entries(asRecord(stored)).filter(([, list]) => Array.isArray(list))),
})

const MOST_WAITING = 20

export interface VendorFrame {
  /** Opens the frame if need be. A report that it can't send yet waits for the vendor's script. */
  send: (report: Report) => void
  /** Keeps a purchase for the next page that may report it. */
  owe: (purchase: Report) => void
  close: () => void
  /** Closes it, and takes what it left in the browser. */
  forget: () => void
}

function removeCookies(names: RegExp): void {
  const labels = location.hostname.split('.')
  // Vendors set theirs on the widest domain that the browser takes.
  const domains = ['', ...labels.map((_, first) => `; Domain=${labels.slice(first).join('.')}`)]
  for (const [name = ''] of document.cookie.split(/;\s*/).map((pair) => pair.split('=')))
    if (names.test(name))
      for (const domain of domains) document.cookie = `${name}=; Max-Age=0; Path=/${domain}`
}

export function vendorFrame(name: AnalyticsVendor, id: string): VendorFrame {
  const vendor = VENDORS[name]
  let frame: HTMLIFrameElement | undefined
  let tell: ((report: Report) => void) | undefined
  let waiting: Report[] = []

  function takeOwed(): Report[] {
    const { [name]: owed = [], ...others } = owedStore.get()
    if (owed.length > 0) owedStore.set(others)
    return owed
  }

  function owe(purchase: Report): void {
    const owed = [...takeOwed(), purchase].slice(-MOST_WAITING)
    owedStore.set({ ...owedStore.get(), [name]: owed })
  }

  function flush(): void {
    if (tell) [...waiting.splice(0), ...takeOwed()].forEach(tell)
  }

  function loadScript(loaded: HTMLIFrameElement, page: Page): void {
    const { contentDocument: inside, contentWindow } = loaded
    // Anything else is a page that says why the shop could not answer.
    if (inside?.title !== name) return close()
    const tellVendor = vendor.prepare(contentWindow as VendorWindow, id, page)
    const script = Object.assign(inside.createElement('script'), { src: vendor.script(id) })
    script.addEventListener('load', () => {
      if (frame !== loaded) return
      tell = tellVendor
      flush()
    })
    inside.head.append(script)
  }

  function open(page: Page): HTMLIFrameElement {
    const opened = document.createElement('iframe')
    Object.assign(opened, { hidden: true, referrerPolicy: 'origin', src: `/frames/${name}` })
    opened.addEventListener('load', () => loadScript(opened, page), { once: true })
    return document.body.appendChild(opened)
  }

  function send(report: Report): void {
    if (report.type === 'purchase') owe(report)
    else waiting = [...waiting, report].slice(-MOST_WAITING)
    frame ??= open(report.page)
    flush()
  }

  function close(): void {
    frame?.remove()
    frame = tell = undefined
  }

  function forget(): void {
    close()
    waiting = []
    takeOwed()
    removeCookies(vendor.cookies)
  }

  return { send, owe, close, forget }
}
