import { createLocalReq, getPayload, type Payload } from 'payload'
import { generatePassword } from '../modules/people/sign-in/passwords'
import { connectToShop } from '../operations/backups/shop-data'
import { guardUpgrade, runMigrations } from '../operations/setup/upgrade'
import config from '../payload.config'
import { withLock, type ConfirmLock } from '../platform/database/with-lock'
import { report, runAndExit } from '../platform/process/command-events'
import { registered } from '../platform/registry/module'

interface Credentials {
  email: string
  password?: string
}

/** Makes the first owner, and gives the password if it had to be generated. Null if there is one. */
async function createOwner(
  payload: Payload,
  given: Partial<Credentials>,
): Promise<Credentials | null> {
  const owners = await payload.count({ collection: 'users', where: { role: { equals: 'admin' } } })
  if (owners.totalDocs > 0) return null

  const email = given.email || 'owner@example.com'
  const password = given.password || generatePassword()
  await payload.create({ collection: 'users', data: { email, password, role: 'admin' } })
  return given.password ? { email } : { email, password }
}

const { DEMO, OWNER_EMAIL, OWNER_PASSWORD } = process.env

async function prepare(confirmLock: ConfirmLock): Promise<void> {
  const payload = await getPayload({ config })
  for (const createIndexes of registered(payload, 'indexes')) await createIndexes(payload)
  await runMigrations(await createLocalReq({}, payload), confirmLock)

  if (DEMO === '1') {
    await confirmLock()
    const { seedDemo } = await import('../operations/demo/seed-demo')
    await seedDemo(payload, (done, total) =>
      report({ type: 'progress', step: 'demo', done, total }),
    )
  }

  await confirmLock()
  // Last, so that a start that is cut short doesn't take the generated password with it.
  const owner = await createOwner(payload, { email: OWNER_EMAIL, password: OWNER_PASSWORD })
  if (owner) report({ type: 'owner-created', ...owner })
}

await runAndExit(async () => {
  const shop = await connectToShop()
  await withLock(shop.db, async (confirmLock) => {
    // Before Payload connects, because it makes its indexes as it does.
    await guardUpgrade(shop)
    await prepare(confirmLock)
  })
})
