import sharp from 'sharp'
import { runCommand } from '../../cms/src/commands/run-command'
import { checkCatalog } from '../../cms/src/operations/imports/check-catalog'
import { importHere } from '../../cms/src/operations/imports/start-import'
import { claimingToBe } from './pictures'

// Imports one file twice, with pictures that come from no network, then dies in the middle of another.

const [pictured, long] = process.argv.slice(2)
const request = { locale: 'en', updateStock: true, images: true }

async function fetchPicture(link) {
  console.log(link)
  if (link.endsWith('page')) return Buffer.from('<html>')
  if (link.endsWith('mural')) return claimingToBe(16_000, 16_000)
  const create = { width: 40, height: 50, channels: 3, background: '#b4532a' }
  return sharp({ create }).jpeg().toBuffer()
}

await runCommand(async (req) => {
  async function run(file, onStatus) {
    const catalog = await checkCatalog(req, Buffer.from(file), request)
    await importHere(req, catalog, request, { onStatus, fetchPicture })
  }
  await run(pictured, () => {})
  await run(pictured, () => {})
  await run(long, () => process.kill(process.pid, 'SIGKILL'))
})
