import type { Quote } from '@vitrina/shared/sales/order-views'
import type { Looks } from '~/shop/store/cart-looks'
import type { CartLine } from '~/shop/store/cart-store'

export type PaintCartOptions = {
  cartKey: string
  looksKey: string
  quotePath: string
  /** As `Intl` takes them. */
  locale: string
  currency: string
  /** What an empty cart lacks for free shipping. Null if the shop offers none. */
  freeFrom: number | null
}

/**
 * Fills the templates of `CartPreview` with the lines that this browser holds. It is an inline
 * script: see `InlineScript`. If the storage makes no sense it paints nothing, and React decides.
 */
export function paintCart({
  cartKey,
  looksKey,
  quotePath,
  locale,
  currency,
  freeFrom,
}: PaintCartOptions): void {
  const place = document.currentScript?.parentElement
  const format = new Intl.NumberFormat(locale, { style: 'currency', currency })
  const money = (centavos: number): string => format.format(centavos / 100)
  const escape = (text: string): string =>
    text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

  function add(parent: Element, name: string, values: Record<string, string> = {}): Element {
    const template = place?.querySelector(`template[data-name=${name}]`)?.innerHTML ?? ''
    const html = template.replace(/__(\w+?)__/g, (_, key: string) => escape(values[key] ?? ''))
    parent.insertAdjacentHTML('beforeend', html)
    return parent.lastElementChild ?? parent
  }

  function addRow(list: Element, line: CartLine, looks: Looks): number {
    const look = looks[line.variantId]
    const { name = line.name, variantName, unitPrice = line.price, picture } = look ?? {}
    const query = String(new URLSearchParams(look?.options))
    const row = add(list, picture ? 'row' : 'plain-row', {
      variantId: line.variantId,
      name,
      variantName: variantName ?? '\u00a0',
      label: variantName ? `${name} (${variantName})` : name,
      product: `${look?.slug ?? line.productId}${query && `?${query}`}`,
      picture: picture?.url ?? '',
      price: money(unitPrice),
      total: money(unitPrice * line.quantity),
    })
    for (const attribute of ['value', 'aria-valuenow'])
      row.querySelector('input')?.setAttribute(attribute, String(line.quantity))
    const image = row.querySelector('img')
    if (image && picture) {
      image.srcset = picture.sources.map(({ url, width }) => `${url} ${width}w`).join(', ')
      if (!row.previousElementSibling)
        Object.assign(image, { fetchPriority: 'high', loading: 'eager' })
    }
    return unitPrice * line.quantity
  }

  function paint(parent: Element, lines: CartLine[], looks: Looks): void {
    if (lines.length === 0) return void add(parent, 'empty')
    const columns = add(parent, 'columns')
    const list = add(columns, 'rows')
    const spent = lines.reduce((sum, line) => sum + addRow(list, line, looks), 0)
    if (!Number.isInteger(spent)) return columns.remove()
    const left = (freeFrom ?? 0) - spent
    add(columns, left > 0 ? 'summary' : 'free-summary', {
      subtotal: money(spent),
      left: money(left),
      progress: `${(100 * spent) / (spent + left)}%`,
    })
  }

  /** Lines from another device, or from an earlier version, come without pictures or sizes. */
  async function learnLooks(lines: CartLine[], looks: Looks): Promise<void> {
    const response = await fetch(quotePath, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ lines }),
    })
    const quote: Quote = await response.json()
    if (!place?.isConnected) return
    for (const line of quote.lines) looks[line.variantId] = line
    localStorage.setItem(looksKey, JSON.stringify(looks))
    // What the shopper has touched stays in place.
    if (place.querySelector('[data-kept], :focus')) return
    place.lastElementChild?.remove()
    paint(place, lines, looks)
  }

  try {
    const cart: { lines: CartLine[] } | null = JSON.parse(localStorage.getItem(cartKey) ?? 'null')
    const looks: Looks = JSON.parse(localStorage.getItem(looksKey) ?? '{}')
    const lines = cart?.lines ?? []
    if (place) paint(place, lines, looks)
    // React asks again, and shows what went wrong.
    if (lines.some(({ variantId }) => !looks[variantId])) learnLooks(lines, looks).catch(() => null)
  } catch {
    place?.replaceChildren()
  }
}
