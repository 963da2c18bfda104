import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { constants, crc32, createDeflateRaw, createInflateRaw } from 'node:zlib'

/** Text that is compressed alone, in such a way that any run of them makes one gzip file. */
export interface Packed {
  deflated: Buffer
  /** The text's own length and checksum. */
  bytes: number
  crc: number
}

// It ends on a whole byte, and without marking a last block, so that another can follow.
const OPEN_ENDED = { finishFlush: constants.Z_SYNC_FLUSH }
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff])
const LAST_BLOCK = Buffer.from([3, 0])

/** Other requests get their turn between one text and the next. */
export async function pack(texts: Iterable<string>): Promise<Packed> {
  let [bytes, crc] = [0, 0]
  function* measured(): Generator<Buffer> {
    for (const text of texts) {
      if (!text) continue
      const chunk = Buffer.from(text)
      bytes += chunk.length
      crc = crc32(chunk, crc)
      yield chunk
    }
  }
  const deflate = createDeflateRaw(OPEN_ENDED)
  const [chunks] = await Promise.all([
    deflate.toArray(),
    pipeline(Readable.from(measured(), { objectMode: false }), deflate),
  ])
  return { deflated: Buffer.concat(chunks), bytes, crc }
}

// A CRC-32 is a polynomial's remainder, written with the lowest power in the highest bit.
const POLYNOMIAL = 0xedb88320
const X_TO_THE_8 = 0x00800000

function multiply(a: number, b: number): number {
  let product = 0
  for (; a !== 0; a <<= 1) {
    if (a & 0x80000000) product ^= b
    b = b & 1 ? (b >>> 1) ^ POLYNOMIAL : b >>> 1
  }
  return product
}

/** The checksum of one text followed by another, without reading either again. */
function joinCrc(earlier: number, { bytes, crc }: Packed): number {
  for (let power = X_TO_THE_8; bytes > 0; bytes >>>= 1, power = multiply(power, power)) {
    if (bytes & 1) earlier = multiply(earlier, power)
  }
  return (earlier ^ crc) >>> 0
}

export const textBytes = (pieces: Packed[]): number =>
  pieces.reduce((sum, { bytes }) => sum + bytes, 0)

/** Nothing is copied, so every reader is sent the same memory. */
export function asGzip(pieces: Packed[]): Buffer[] {
  const trailer = Buffer.alloc(8)
  trailer.writeUInt32LE(pieces.reduce(joinCrc, 0), 0)
  trailer.writeUInt32LE(textBytes(pieces) % 2 ** 32, 4)
  return [GZIP_HEADER, ...pieces.map(({ deflated }) => deflated), LAST_BLOCK, trailer]
}

export async function* asText(pieces: Packed[]): AsyncGenerator<Buffer> {
  for (const { deflated } of pieces) yield* createInflateRaw(OPEN_ENDED).end(deflated)
}
