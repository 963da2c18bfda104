import { MongoClient } from 'mongodb'

// Takes a variant's last units as a CMS would, and dies before it commits.

const client = new MongoClient(process.env.DATABASE_URI, { appName: 'vitrina-doomed' })
const session = client.startSession()
session.startTransaction()
await client
  .db()
  .collection('stock-levels')
  .updateOne({ variantId: process.argv[2] }, { $set: { quantity: 0 } }, { session })
process.kill(process.pid, 'SIGKILL')
