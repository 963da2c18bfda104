import { richTextIn } from '@vitrina/shared/content/rich-text'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import type { ImportItem } from '@vitrina/shared/imports/import-item'

/** An item as `--json` prints it, with its texts in the file's language. */
export function jsonItem(item: ImportItem, locale: Locale): object {
  return {
    ...item,
    name: textIn(locale, item.name),
    description: richTextIn(locale, item.description),
    options: item.options.map(({ name }) => textIn(locale, name)),
    variants: item.variants.map((variant) => ({
      ...variant,
      stock: variant.stock ?? null,
      optionValues: variant.optionValues.map(({ label }) => textIn(locale, label)),
    })),
  }
}
