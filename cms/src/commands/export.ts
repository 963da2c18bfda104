import { rename, rm, writeFile } from 'node:fs/promises'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { SHEET_FORMATS } from '@vitrina/shared/platform/sheet-formats'
import { z } from 'zod'
import { exportCatalog } from '../operations/exports/export-catalog'
import { readProducts } from '../operations/exports/export-products'
import { CommandRefusal, report } from '../platform/process/command-events'
import { runCommand } from './run-command'

const [file, format, locale] = z
  .tuple([z.string(), z.enum(SHEET_FORMATS), z.enum(LOCALES)])
  .parse(process.argv.slice(2))

/** A full disk leaves an earlier export as it was. */
async function writeWhole(bytes: Uint8Array): Promise<void> {
  const partial = `${file}.${process.pid}.partial`
  try {
    await writeFile(partial, bytes)
    await rename(partial, file)
  } catch (error) {
    await rm(partial, { force: true })
    throw new CommandRefusal(`${file} could not be written (${String(error)}).`)
  }
}

await runCommand(async ({ payload }) => {
  const products = await readProducts(payload)
  await writeWhole(await exportCatalog(products, { format, locale }))
  report({ type: 'result', value: products.length })
})
