import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { MongoClient } from 'mongodb'
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { openDataDir } from '../data-dir/data-dir'
import { startChild } from '../system/child'
import { freePort } from '../system/ports'
import { scratch } from '../testing/scratch'
import { checkDatabase } from './check-database'
import { findMongod } from './find-mongod'
import { startLocalDatabase } from './start-local-database'

let mongod: string
beforeAll(async () => {
  mongod = await findMongod()
}, 600_000)

async function addOrder(uri: string) {
  const client = await MongoClient.connect(uri)
  const orders = client.db().collection('orders')
  await client.withSession((session) =>
    session.withTransaction(() => orders.insertOne({}, { session })),
  )
  return orders.countDocuments().finally(() => client.close())
}

it('keeps its data and its transactions when its port has been taken', async () => {
  const data = openDataDir(scratch())
  const first = await startLocalDatabase(data)
  onTestFinished(first.server.stop)
  await addOrder(first.uri)
  await first.server.stop()

  const port = Number(readFileSync(data.databasePort, 'utf8'))
  const squatter = createServer((socket) => socket.destroy()).listen(port, '127.0.0.1')
  onTestFinished(() => void squatter.close())
  await once(squatter, 'listening')

  const second = await startLocalDatabase(data)
  onTestFinished(second.server.stop)
  expect(second.uri).not.toBe(first.uri)
  expect(await addOrder(second.uri)).toBe(2)
  // Without its name in the address, Payload would do without transactions.
  expect(await checkDatabase(second.uri.replace(/\?.*/, ''))).toBe(second.uri)
}, 120_000)

it('refuses a database that has no transactions', async () => {
  const [folder, port] = [scratch(), await freePort()]
  const standalone = startChild({
    name: 'MongoDB',
    command: [mongod, `--dbpath=${folder}`, `--port=${port}`, '--nounixsocket'],
    cwd: folder,
    env: process.env,
  })
  onTestFinished(standalone.stop)
  const uri = `mongodb://127.0.0.1:${port}/shop`
  await (await MongoClient.connect(uri)).close()
  await expect(checkDatabase(uri)).rejects.toThrow(/has no transactions.*replica set/)
})
