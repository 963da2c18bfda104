import { createIndexes } from '../features/setup/create-indexes'
import { createOwner } from '../features/setup/create-owner'
import { runMigrations } from '../features/setup/run-migrations'
import { CommandRefusal, report, runCommand } from '../lib/run-command'

const { DEMO, OWNER_EMAIL, OWNER_PASSWORD } = process.env

await runCommand(async (req) => {
  const { payload } = req
  // Without this name in the address, Payload silently runs with no transactions.
  if (!payload.db.connection.getClient().options.replicaSet) {
    throw new CommandRefusal('Orders need transactions: add replicaSet=<its name> to DATABASE_URI.')
  }

  await createIndexes(payload)
  await runMigrations(req)

  if (DEMO === '1') {
    const { seedDemo } = await import('../features/demo/seed-demo')
    await seedDemo(payload, (done, total) =>
      report({ type: 'progress', step: 'demo', done, total }),
    )
  }

  // Last, so that a start that is cut short doesn't take the generated password with it.
  const owner = await createOwner(payload, { email: OWNER_EMAIL, password: OWNER_PASSWORD })
  if (owner) report({ type: 'owner-created', ...owner })
})
