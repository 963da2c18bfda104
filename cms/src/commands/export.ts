import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { CatalogProduct } from '@vitrina/shared/operations/import-item'
import { SHEET_FORMATS } from '@vitrina/shared/platform/sheet-formats'
import { z } from 'zod'
import { exportCatalog } from '../operations/exports/export-catalog'
import { readProducts } from '../operations/exports/export-products'
import { CommandRefusal, report } from '../platform/process/command-events'
import { writeWhole } from '../platform/storage/write-whole'
import { runCommand } from './run-command'

const [file, format, locale] = z
  .tuple([z.string(), z.enum(SHEET_FORMATS), z.enum(LOCALES)])
  .parse(process.argv.slice(2))

/** As any other file that this user makes. */
const USUAL_MODE = 0o666

await runCommand(async ({ payload }) => {
  let count = 0
  async function* counted(): AsyncGenerator<CatalogProduct> {
    for await (const product of readProducts(payload)) {
      count++
      yield product
    }
  }

  try {
    await writeWhole(file, exportCatalog(counted(), { format, locale }), USUAL_MODE)
  } catch (error) {
    throw new CommandRefusal(`${file} could not be written (${String(error)}).`)
  }
  report({ type: 'result', value: count })
})
