import { MongoClient, MongoNetworkError, MongoServerSelectionError } from 'mongodb'
import type { Child } from '../system/child'
import { waitUntilReady } from '../system/run'

export const REPLICA_SET = 'vitrina'

interface ReplicaSetConfig {
  _id: string
  members: { _id: number; host: string }[]
}

async function connects(client: MongoClient): Promise<boolean> {
  try {
    await client.connect()
    return true
  } catch (error) {
    if (error instanceof MongoServerSelectionError || error instanceof MongoNetworkError)
      return false
    throw error
  }
}

/** Makes a starting mongod the primary of a set of one, which is what transactions need. */
export async function formReplicaSet(mongod: Child, host: string): Promise<void> {
  const client = new MongoClient(`mongodb://${host}`, {
    directConnection: true,
    serverSelectionTimeoutMS: 500,
    minHeartbeatFrequencyMS: 100,
  })
  const admin = client.db('admin')
  const config: ReplicaSetConfig = { _id: REPLICA_SET, members: [{ _id: 0, host }] }
  try {
    await waitUntilReady(mongod, () => connects(client))
    const stored = await client.db('local').collection<ReplicaSetConfig>('system.replset').findOne()
    if (!stored) {
      await admin.command({ replSetInitiate: config })
    } else if (stored.members[0]?.host !== host) {
      // The set names its member by port. It refuses the change until it has loaded the old one.
      const reconfigure = { replSetReconfig: { ...stored, ...config }, force: true }
      await waitUntilReady(mongod, () => admin.command(reconfigure).then(Boolean, () => false))
    }
    await waitUntilReady(mongod, () =>
      admin.command({ hello: 1 }).then(
        (hello) => hello.isWritablePrimary === true,
        () => false,
      ),
    )
  } finally {
    await client.close()
  }
}
