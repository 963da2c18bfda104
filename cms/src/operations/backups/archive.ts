// A gzipped tar of plain files, the last of which lists the checksums of the others.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { createGunzip, createGzip } from 'node:zlib'
import { extract, pack, type Pack } from 'tar-stream'
import { writeWhole } from '../../platform/storage/write-whole'

export interface Entry {
  name: string
  bytes: Buffer
}

const CHECKSUMS = 'SHA256SUMS'
/** An entry is held in memory. The largest that a backup has is a 16 MB document and its part. */
const LARGEST_ENTRY = 64 * 2 ** 20

/** As `sha256sum` writes it. */
function checksumLine({ name, bytes }: Entry): string {
  return `${createHash('sha256').update(bytes).digest('hex')}  ${name}\n`
}

export function isPlainName(name: string): boolean {
  return /^[^./\\\p{Cc}][^/\\\p{Cc}]*$/u.test(name)
}

async function fill(tar: Pack, entries: AsyncIterable<Entry> | Iterable<Entry>): Promise<void> {
  const add = promisify(({ name, bytes }: Entry, done: (error?: Error | null) => void) => {
    tar.entry({ name, mode: 0o600 }, bytes, done).on('error', done)
  })
  let checksums = ''
  for await (const entry of entries) {
    checksums += checksumLine(entry)
    await add(entry)
  }
  await add({ name: CHECKSUMS, bytes: Buffer.from(checksums) })
  tar.finalize()
}

export async function writeArchive(
  file: string,
  entries: AsyncIterable<Entry> | Iterable<Entry>,
): Promise<void> {
  const tar = pack()
  // The fastest level: most of the bytes are pictures, which no level would shrink.
  const zipped = pipeline(tar, createGzip({ level: 1 }), () => undefined)
  // A failure before anything reads the stream would otherwise be told as a premature close.
  let failure: unknown
  const filled = fill(tar, entries).catch((error: Error) => {
    if (!zipped.destroyed) failure = error
    zipped.destroy(error)
  })
  try {
    await writeWhole(file, zipped)
  } catch (error) {
    zipped.destroy()
    await filled
    throw failure ?? error
  }
}

/** Only an archive that is read to its end, with no error, is known to be whole. */
export async function* readArchive(file: string): AsyncGenerator<Entry> {
  const tar = extract()
  pipeline(createReadStream(file), createGunzip(), tar, () => undefined)
  const seen = new Set<string>()
  let checksums = ''
  for await (const stream of tar) {
    const { name, type, size = 0 } = stream.header
    const isSafe = type === 'file' && name.split('/').every(isPlainName)
    if (!isSafe) throw new Error(`${JSON.stringify(name)} is an unsafe path`)
    if (size > LARGEST_ENTRY) throw new Error(`${name} is too large`)
    if (seen.has(name) || seen.has(CHECKSUMS)) throw new Error(`${name} is out of place`)
    seen.add(name)

    const entry = { name, bytes: await buffer(stream) }
    if (name !== CHECKSUMS) {
      checksums += checksumLine(entry)
      yield entry
    } else if (entry.bytes.toString() !== checksums) {
      throw new Error('its contents differ from their checksums')
    }
  }
  if (!seen.has(CHECKSUMS)) throw new Error('its checksums are missing')
}
