import path from 'node:path'
import { MongoClient } from 'mongodb'
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { ROOT } from '../bootstrap/paths.js'
import { findMongod } from '../database/find-mongod'
import { examineDatabase } from '../doctor/examine-database'
import { startChild } from '../system/child'
import { freePort } from '../system/ports'
import { scratch } from '../testing/scratch'
import { formSetAndUser } from './set-up-database'

let mongod: string
beforeAll(async () => {
  mongod = await findMongod()
}, 600_000)

it("gives the image's MongoDB transactions, for its one user only", async () => {
  const port = await freePort()
  const options = [`--dbpath=${scratch()}`, `--port=${port}`, '--bind_ip=127.0.0.1']
  const server = startChild({
    name: 'MongoDB',
    command: ['sh', 'docker/start-mongod.sh', ...options],
    cwd: ROOT,
    env: { PATH: `${path.dirname(mongod)}:${process.env.PATH}`, KEY_FILE: `${scratch()}/key` },
  })
  onTestFinished(server.stop)
  const as = (user) =>
    `mongodb://${user}127.0.0.1:${port}/vitrina?replicaSet=vitrina&authSource=admin`

  await formSetAndUser(as('vitrina:first@'))
  await formSetAndUser(as('vitrina:first@'))
  await expect(formSetAndUser(as('vitrina:other@'))).rejects.toThrow('MONGODB_PASSWORD must be')

  expect(await examineDatabase(as('vitrina:first@'))).toMatchObject({ level: 'ok' })
  expect(await examineDatabase(as(''))).toMatchObject({ level: 'failure' })
  const owner = await MongoClient.connect(as('vitrina:first@'))
  expect(
    await owner
      .db()
      .listCollections()
      .toArray()
      .finally(() => owner.close()),
  ).toEqual([])
})
