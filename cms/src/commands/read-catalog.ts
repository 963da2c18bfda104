import { readFile } from 'node:fs/promises'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { mayImport } from '@vitrina/shared/operations/import-catalog'
import { importChoicesSchema } from '@vitrina/shared/operations/import-choices'
import { countItems, type ImportItem } from '@vitrina/shared/operations/import-item'
import type { CommandReading } from '@vitrina/shared/operations/import-views'
import { richTextIn } from '@vitrina/shared/platform/rich-text'
import { z } from 'zod'
import { readCatalog } from '../operations/imports/reading/read-catalog'
import { report, runAndExit } from '../platform/process/command-events'

const optionsSchema = importChoicesSchema.extend({ asJson: z.boolean() })

const [file = '', options = '{}'] = process.argv.slice(2)
const { asJson, ...choices } = optionsSchema.parse(JSON.parse(options))

/** An item as `--json` prints it, with its texts in the file's language. */
function jsonItem({ row, handle, name, description, ...item }: ImportItem, locale: Locale): object {
  return {
    row,
    handle,
    name: textIn(locale, name),
    description: richTextIn(locale, description),
    ...item,
    ...(item.chosenCategory && { category: { slug: item.chosenCategory } }),
    options: item.options.map((option) => textIn(locale, option.name)),
    variants: item.variants.map(({ stock, optionValues, ...variant }) => ({
      ...variant,
      stock: stock ?? null,
      optionValues: optionValues.map(({ label }) => textIn(locale, label)),
    })),
  }
}

await runAndExit(async () => {
  const catalog = await readCatalog(await readFile(file), choices)
  const { locale, layout, columns, problems, items } = catalog
  const shown = items.filter(({ visible }) => visible !== false)
  const value: CommandReading = {
    ...{ locale, layout, columns, problems },
    isSound: mayImport(catalog, choices),
    totals: countItems(items),
    cautions: {
      unlimited: shown.filter(({ variants }) => variants.some(({ stock }) => stock == null)).length,
      hidden: items.length - shown.length,
    },
    hasPictures: items.some(({ pictures }) => pictures.length > 0),
    items: asJson ? items.map((item) => jsonItem(item, locale)) : [],
  }
  report({ type: 'result', value })
})
