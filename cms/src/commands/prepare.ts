import { createLocalReq, getPayload } from 'payload'
import { connectToShop } from '../features/backups/shop-data'
import { createIndexes } from '../features/setup/create-indexes'
import { createOwner } from '../features/setup/create-owner'
import { guardUpgrade } from '../features/setup/guard-upgrade'
import { runMigrations } from '../features/setup/run-migrations'
import { withLock } from '../features/setup/with-lock'
import { report, runAndExit } from '../lib/command-events'
import config from '../payload.config'

const { DEMO, OWNER_EMAIL, OWNER_PASSWORD } = process.env

async function prepare(): Promise<void> {
  const payload = await getPayload({ config })
  await createIndexes(payload)
  await runMigrations(await createLocalReq({}, payload))

  if (DEMO === '1') {
    const { seedDemo } = await import('../features/demo/seed-demo')
    await seedDemo(payload, (done, total) =>
      report({ type: 'progress', step: 'demo', done, total }),
    )
  }

  // Last, so that a start that is cut short doesn't take the generated password with it.
  const owner = await createOwner(payload, { email: OWNER_EMAIL, password: OWNER_PASSWORD })
  if (owner) report({ type: 'owner-created', ...owner })
}

await runAndExit(async () => {
  const shop = await connectToShop()
  await withLock(shop.db, async () => {
    // Before Payload connects, because it makes its indexes as it does.
    await guardUpgrade(shop)
    await prepare()
  })
})
