import { tryPayments } from '../operations/connections/try-payments'
import { readConnections } from '../platform/connections/saved-connections'
import { connectToDatabase } from '../platform/database/connection'
import { report, runAndExit } from '../platform/process/command-events'
import { environment } from '../platform/process/environment'

await runAndExit(async () => {
  // A shop that has never started has only its variables.
  const saved = environment.databaseUri ? await readConnections(await connectToDatabase()) : {}
  report({ type: 'result', value: await tryPayments(saved) })
})
