import { MongoClient } from 'mongodb'
import { Failure } from '../system/failure'

function withReplicaSet(uri: string, name: string): string {
  const [address = '', query] = uri.split('?')
  const slash = /^[^/]+\/\/[^/]+$/.test(address) ? '/' : ''
  const options = [query, `replicaSet=${encodeURIComponent(name)}`].filter(Boolean)
  return `${address}${slash}?${options.join('&')}`
}

async function findReplicaSet(uri: string): Promise<{ name: unknown; isNamed: boolean }> {
  const client = new MongoClient(uri, { serverSelectionTimeoutMS: 8000 })
  try {
    const hello = await client.db('admin').command({ hello: 1 })
    return { name: hello.setName, isNamed: Boolean(client.options.replicaSet) }
  } finally {
    await client.close()
  }
}

/**
 * Gives the address to use for the user's own database. Payload silently does without transactions
 * unless the address names a replica set, so the name is added where it is missing.
 */
export async function checkDatabase(uri: string): Promise<string> {
  const { name, isNamed } = await findReplicaSet(uri).catch((error: Error) => {
    throw new Failure(
      `The database at DATABASE_URI can't be used (${error.message}): check the address and that it runs as a replica set, or unset it to use a local one.`,
    )
  })
  if (typeof name !== 'string') {
    throw new Failure(
      'The database at DATABASE_URI has no transactions, which orders need: run it as a replica set (mongod --replSet, then rs.initiate()), or unset DATABASE_URI to use a local one.',
    )
  }
  return isNamed ? uri : withReplicaSet(uri, name)
}
