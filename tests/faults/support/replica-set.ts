import { MongoClient } from 'mongodb'
import { expect, onTestFinished } from 'vitest'
import { findMongod } from '../../../cli/database/find-mongod'
import { startChild } from '../../../cli/system/child'
import { freePort } from '../../../cli/system/ports'
import { scratch } from '../../../cli/testing/scratch'
import { eventually } from './eventually'

const NAME = 'faults'
const OPTIONS = [
  `--replSet=${NAME}`,
  '--bind_ip=127.0.0.1',
  '--nounixsocket',
  '--quiet',
  '--wiredTigerCacheSizeGB=0.25',
  '--oplogSize=64',
]

async function startMember() {
  const [folder, port] = [scratch(), await freePort()]
  let child = startChild({
    name: 'MongoDB',
    command: [await findMongod(), `--dbpath=${folder}`, `--port=${port}`, ...OPTIONS],
    cwd: folder,
    env: process.env,
  })
  async function kill() {
    if (!child.hasEnded()) process.kill(child.pid, 'SIGKILL')
    await child.ended
  }
  onTestFinished(kill)

  const host = `127.0.0.1:${port}`
  const client = new MongoClient(`mongodb://${host}/vitrina`, { directConnection: true })
  onTestFinished(() => client.close())
  await client.connect()
  return {
    host,
    client,
    kill,
    pid: () => child.pid,
    startAgain: () => void (child = child.startAgain()),
    hello: () => client.db().command({ hello: 1 }),
  }
}

/** A replica set on loopback with MongoDB's default timings, until the test ends. */
export async function startReplicaSet(size) {
  const members = []
  while (members.length < size) members.push(await startMember())
  const hosts = members.map(({ host }) => host)
  const config = { _id: NAME, members: hosts.map((host, _id) => ({ _id, host })) }
  await members[0].client.db('admin').command({ replSetInitiate: config })

  /** Waits until one member leads and all the others follow. */
  const primary = () =>
    eventually(async () => {
      const states = await Promise.all(members.map((member) => member.hello()))
      expect(states.filter((state) => state.secondary)).toHaveLength(size - 1)
      const leader = members.find((_, index) => states[index].isWritablePrimary)
      expect(leader).toBeDefined()
      return leader
    })

  await primary()
  return { uri: `mongodb://${hosts.join()}/vitrina?replicaSet=${NAME}`, members, primary }
}
