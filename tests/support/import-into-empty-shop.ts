import { readFile } from 'node:fs/promises'
import { checkCatalog } from '../../cms/src/features/imports/check-catalog'
import { importHere } from '../../cms/src/features/imports/import-here'
import { runMigrations } from '../../cms/src/features/setup/run-migrations'
import { runCommand } from '../../cms/src/lib/run-command'

// Sets a shop up and imports a file in one process, where `vitrina import` would take two.

await runCommand(async (req) => {
  await runMigrations(req)
  const request = { updateStock: false, images: false }
  const catalog = await checkCatalog(req, await readFile(process.argv[2]), request)
  await importHere(req, catalog, request, { onStatus: () => undefined })
})
