import type { Locale } from '../i18n/locales'
import { emailCatalog, shopCatalog, type Catalog } from '../messages/catalogs'

/** What shoppers read. The staff's screens keep their built-in words. */
export const overridable: Catalog = { ...shopCatalog, ...emailCatalog }

export function builtInTexts(id: string): Record<Locale, string> | undefined {
  return Object.hasOwn(overridable, id) ? overridable[id] : undefined
}
