import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import { startChild } from '../../../cli/system/child'
import { freePort, LOOPBACK } from '../../../cli/system/ports'
import { waitUntilReady } from '../../../cli/system/run'
import { scratch } from '../../../cli/testing/scratch'

const KEYS = { accessKey: 'test-key', secretKey: 'test-secret' }

/** A private bucket in a SeaweedFS of this test's own. Gives a shop's variables for it. */
export async function startBucket(weed: string) {
  const folder = scratch()
  const identities = [{ name: 'shop', credentials: [KEYS], actions: ['Admin', 'Read', 'Write'] }]
  writeFileSync(path.join(folder, 's3.json'), JSON.stringify({ identities }))
  const ports: Record<string, number> = {}
  for (const part of ['master', 'volume', 'filer', 's3']) {
    ports[`${part}.port`] = await freePort()
    ports[`${part}.port.grpc`] = await freePort()
  }
  const server = startChild({
    name: 'SeaweedFS',
    command: [
      weed,
      'server',
      `-dir=${folder}`,
      `-ip=${LOOPBACK}`,
      `-ip.bind=${LOOPBACK}`,
      '-master.telemetry=false',
      '-master.volumeSizeLimitMB=16',
      '-volume.max=30',
      '-volume.preStopSeconds=0',
      '-s3',
      '-s3.config=s3.json',
      '-s3.port.iceberg=0',
      ...Object.entries(ports).map(([flag, port]) => `-${flag}=${port}`),
    ],
    cwd: folder,
    env: {},
  })
  onTestFinished(server.stop)

  const endpoint = `http://${LOOPBACK}:${ports['s3.port']}`
  // The filer shows a bucket as a folder, with no signing.
  const files = `http://${LOOPBACK}:${ports['filer.port']}/buckets/shop`
  const put = (name) => fetch(`${files}/${name}`, { method: 'PUT', body: 'private' })
  await waitUntilReady(server, () =>
    Promise.all([put('outside.txt'), fetch(endpoint)]).then(
      ([stored]) => stored.ok,
      () => false,
    ),
  )
  return {
    variables: {
      S3_BUCKET: 'shop',
      S3_ENDPOINT: endpoint,
      S3_ACCESS_KEY_ID: KEYS.accessKey,
      S3_SECRET_ACCESS_KEY: KEYS.secretKey,
    },
    has: async (name) => (await fetch(`${files}/media/${name}`, { method: 'HEAD' })).ok,
  }
}
