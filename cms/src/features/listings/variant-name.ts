import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import type { ListedVariant, Listing } from './listing'

/** As in "M / Negro". Empty for a product without options. */
export function variantName({ options }: Listing, variant: ListedVariant, locale: Locale): string {
  return options
    .flatMap(({ key, values }) => values.filter((value) => value.key === variant.options[key]))
    .map(({ label }) => textIn(locale, label))
    .join(' / ')
}
