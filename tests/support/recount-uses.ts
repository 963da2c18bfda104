import { runCommand } from '../../cms/src/commands/run-command'
import { migrations } from '../../cms/src/migrations/all'
import { inTransaction } from '../../cms/src/platform/database/transaction'

// Runs one migration again as a start would, and leaves its record alone.

const { up } = migrations.find(({ name }) => name.endsWith('discount-uses'))
await runCommand((req) => inTransaction(req, up))
