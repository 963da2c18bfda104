import { spawnSync } from 'node:child_process'
import { MongoClient } from 'mongodb'
import { checkDatabase } from '../database/check-database'
import { findInstalledMongod } from '../database/find-mongod'
import { failure, messageOf, ok, warning, type Finding } from './finding'

const SUBJECT = 'Database'

async function withClient<Result>(
  uri: string,
  work: (client: MongoClient) => Promise<Result>,
): Promise<Result> {
  const client = new MongoClient(uri, { serverSelectionTimeoutMS: 8000, timeoutMS: 10_000 })
  return work(client).finally(() => client.close())
}

/** A server greets anyone, so only a read shows that the user may work there. */
async function readInTransaction(client: MongoClient): Promise<string> {
  await client.withSession(async (session) => {
    session.startTransaction()
    await client
      .db()
      .collection('users')
      .findOne({}, { session, projection: { _id: 1 } })
    await session.abortTransaction()
  })
  return (await client.db().command({ buildInfo: 1 })).version
}

export async function examineDatabase(uri: string): Promise<Finding> {
  try {
    return await withClient(await checkDatabase(uri), readInTransaction).then(
      (version) => ok(SUBJECT, `MongoDB ${version} answers, and transactions work`),
      (error) =>
        failure(
          SUBJECT,
          `A transaction failed (${messageOf(error)}): check the user, the password and their rights in DATABASE_URI.`,
        ),
    )
  } catch (error) {
    return failure(SUBJECT, messageOf(error))
  }
}

export interface SavedService {
  _id: string
  isTest: boolean
}

/** What is connected in Settings, without its keys. Undefined if the database can't say. */
export async function findSavedServices(uri: string): Promise<SavedService[] | undefined> {
  const read = (client: MongoClient): Promise<SavedService[]> =>
    client
      .db()
      .collection<SavedService>('connections')
      .find({}, { projection: { isTest: 1 } })
      .toArray()
  return withClient(uri, read).catch(() => undefined)
}

/** For a local database that isn't running. Starting it would write to its folder. */
export function examineMongod(mongod = findInstalledMongod()): Finding {
  if (!mongod) {
    return warning(
      SUBJECT,
      'MongoDB is not installed: the first start does that, and needs the internet.',
    )
  }
  const { stdout } = spawnSync(mongod, ['--version'], { encoding: 'utf8', timeout: 20_000 })
  const version = /^db version v(\S+)/m.exec(stdout ?? '')?.[1]
  if (version) return ok(SUBJECT, `MongoDB ${version} will start with the shop`)
  return failure(
    SUBJECT,
    `${mongod} does not run here: install MongoDB 8 for this machine, or set DATABASE_URI.`,
  )
}
