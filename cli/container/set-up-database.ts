import { MongoClient, MongoServerError, type Db, type Document } from 'mongodb'
import type { Command } from '../commands/command'
import { loadSettings } from '../settings/read-settings'
import { Failure } from '../system/failure'
import { LOOPBACK } from '../system/ports'
import { step } from '../system/progress'
import { readArguments } from '../system/read-arguments'
import { waitUntil } from '../system/wait-until'

const DONE_BEFORE = ['AlreadyInitialized', 'Unauthorized']

async function runOnce(admin: Db, command: Document): Promise<void> {
  await admin.command(command).catch((error) => {
    if (!(error instanceof MongoServerError && DONE_BEFORE.includes(error.codeName ?? '')))
      throw error
  })
}

async function requireSignIn(uri: string): Promise<void> {
  const client = await MongoClient.connect(uri).catch((error: Error) => {
    throw new Failure(
      `The database can't be used (${error.message}): MONGODB_PASSWORD must be the one that it was created with.`,
    )
  })
  await client.close()
}

/** Until it has a user, MongoDB lets its own loopback form the set and create one, and no more. */
export async function formSetAndUser(uri: string): Promise<void> {
  const { hosts, replicaSet, credentials } = new MongoClient(uri).options
  const [member] = hosts
  if (!member || !replicaSet || !credentials) {
    throw new Failure('DATABASE_URI must name a user, a password and a replicaSet.')
  }
  const client = new MongoClient(`mongodb://${LOOPBACK}:${member.port}`, { directConnection: true })
  const admin = client.db('admin')
  try {
    const members = [{ _id: 0, host: member.toString() }]
    await runOnce(admin, { replSetInitiate: { _id: replicaSet, members } })
    const isPrimary = await waitUntil(
      async () => (await admin.command({ hello: 1 })).isWritablePrimary === true,
      120_000,
    )
    if (!isPrimary) throw new Failure('MongoDB did not become ready: read its log.')
    const { username, password } = credentials
    await runOnce(admin, { createUser: username, pwd: password, roles: ['root'] })
  } finally {
    await client.close()
  }
  await requireSignIn(uri)
}

export const setUpDatabase: Command = {
  help: `Usage: vitrina set-up-database

Checks the variables, then gives a new MongoDB on loopback the replica set and the user that
DATABASE_URI names. One that has them is left alone.`,
  run: async (args) => {
    readArguments({ args })
    // First, so that a weak password is never stored.
    const { databaseUri } = loadSettings()
    if (!databaseUri) throw new Failure('DATABASE_URI must be set in a container.')
    await step('Setting up the database', () => formSetAndUser(databaseUri))
    return 0
  },
}
