import { isRecord } from '@vitrina/shared/platform/is-record'
import type { Picture } from '@vitrina/shared/platform/picture'
import { createLocalStore } from '~/lib/local-store'

/** A line of the cart as it was last seen, to show until the shop has priced it again. */
export type Look = {
  /** Missing from what an earlier version stored. */
  slug?: string
  name: string
  variantName: string
  options: Record<string, string>
  picture: Picture | null
  unitPrice: number
}

/** By variant. A line has none if it came from another browser, or from an earlier version. */
export type Looks = Record<string, Look>

export const LOOKS_KEY = 'vitrina.cart-looks.v1'

const isPicture = (picture: unknown): boolean =>
  isRecord(picture) && Array.isArray(picture.sources) && picture.sources.every(isRecord)

function isEntry(entry: [string, unknown]): entry is [string, Look] {
  const [, look] = entry
  return (
    isRecord(look) &&
    typeof look.name === 'string' &&
    typeof look.variantName === 'string' &&
    isRecord(look.options) &&
    (look.picture === null || isPicture(look.picture)) &&
    Number.isInteger(look.unitPrice)
  )
}

const store = createLocalStore<Looks>({
  key: LOOKS_KEY,
  empty: {},
  parse: (stored) =>
    isRecord(stored) ? Object.fromEntries(Object.entries(stored).filter(isEntry)) : {},
})

export const cartLooks = store.get

export function rememberLook(variantId: string, look: Look): void {
  const { slug, name, variantName, options, picture, unitPrice } = look
  store.set({
    ...store.get(),
    [variantId]: { slug, name, variantName, options, picture, unitPrice },
  })
}

export function forgetLooksExcept(variantIds: string[]): void {
  const looks = Object.entries(store.get())
  const kept = looks.filter(([variantId]) => variantIds.includes(variantId))
  if (kept.length < looks.length) store.set(Object.fromEntries(kept))
}
