import { emailCatalog, shopCatalog, type Catalog } from '@vitrina/shared/i18n/catalogs'
import type { Locale } from '@vitrina/shared/i18n/locales'

/** What shoppers read. The staff's screens keep their built-in words. */
export const overridable: Catalog = { ...shopCatalog, ...emailCatalog }

export function builtInTexts(id: string): Record<Locale, string> | undefined {
  return Object.hasOwn(overridable, id) ? overridable[id] : undefined
}
