import { randomBytes } from 'node:crypto'
import { MongoClient } from 'mongodb'
import { expect, onTestFinished } from 'vitest'
import { startLocalDatabase } from '../../../cli/database/start-local-database'
import { systemEnvironment } from '../../../cli/settings/system-environment'
import { openDataDir } from '../../../cli/data-dir/data-dir'
import { scratch } from '../../../cli/testing/scratch'
import { spawnCms } from '../../support/cms-server'

/** An empty database and folder, as a container finds them, and the variables that name them. */
export async function bareShop() {
  const { uri, server } = await startLocalDatabase(openDataDir(scratch()))
  onTestFinished(server.stop)
  const mongo = await MongoClient.connect(uri)
  onTestFinished(() => mongo.close())
  const env = {
    ...systemEnvironment(),
    DATABASE_URI: uri,
    DATA_DIR: scratch(),
    PAYLOAD_SECRET: randomBytes(32).toString('hex'),
    OWNER_PASSWORD: 'owner-password-1',
  }
  return { db: mongo.db(), env }
}

/** Serves the CMS's build. `owner` is `fetch` for a path under `/api`, signed in. */
export async function serve(env) {
  const cms = await spawnCms(env)
  onTestFinished(cms.kill)
  const status = () => fetch(`${cms.url}/api/health`).then(({ status }) => status, String)
  await expect.poll(status, { timeout: 90_000, interval: 500 }).toBe(200)
  const login = await fetch(`${cms.url}/api/users/login`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ email: 'owner@example.com', password: env.OWNER_PASSWORD }),
  })
  const headers = { Authorization: `JWT ${(await login.json()).token}` }
  return { ...cms, owner: (path, init?) => fetch(`${cms.url}/api${path}`, { ...init, headers }) }
}
