import { readFile } from 'node:fs/promises'
import { runCommand } from '../../cms/src/commands/run-command'
import { checkCatalog } from '../../cms/src/operations/imports/check-catalog'
import { importHere } from '../../cms/src/operations/imports/start-import'
import { runMigrations } from '../../cms/src/operations/setup/upgrade'

// Sets a shop up and imports a file in one process, where `vitrina import` would take two.

await runCommand(async (req) => {
  await runMigrations(req)
  const request = { updateStock: false, images: false }
  const catalog = await checkCatalog(req, await readFile(process.argv[2]), request)
  await importHere(req, catalog, request, { onStatus: () => undefined })
})
