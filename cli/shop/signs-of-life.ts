import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { MongoClient, type MongoClientOptions } from 'mongodb'
import type { Vitals } from '../system/hangs'

const DATABASE_PATIENCE_MS = 3000

/** Whatever its status. */
async function answersAt(url: string, signal: AbortSignal): Promise<boolean> {
  const request = get(url, { agent: false, signal }).on('error', () => undefined)
  const [response] = (await once(request, 'response')) as [IncomingMessage]
  response.resume()
  return true
}

/** On one connection, because MongoDB logs each new one. */
function pingerOf(uri: string, options?: MongoClientOptions): () => Promise<boolean> {
  const client = new MongoClient(uri, {
    serverSelectionTimeoutMS: DATABASE_PATIENCE_MS,
    connectTimeoutMS: DATABASE_PATIENCE_MS,
    socketTimeoutMS: DATABASE_PATIENCE_MS,
    ...options,
  })
  return () =>
    client
      .db()
      .command({ ping: 1 })
      .then(Boolean, () => false)
}

/** Directly, since a member that is not yet primary is alive too. */
export function localDatabaseVitals(uri: string): Vitals {
  return { answers: pingerOf(uri, { directConnection: true }) }
}

export function cmsVitals(url: string, databaseUri: string): Vitals {
  const databaseAnswers = pingerOf(databaseUri)
  return {
    answers: (signal) => answersAt(`${url}/api/health`, signal),
    isExcused: async () => !(await databaseAnswers()),
  }
}

/** A file, which needs no CMS. */
export function storefrontVitals(url: string): Vitals {
  return { answers: (signal) => answersAt(`${url}/favicon.svg`, signal) }
}
