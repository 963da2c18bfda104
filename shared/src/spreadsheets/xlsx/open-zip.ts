import { Inflate } from 'fflate'
import { UnreadableFile } from '../rows'

export const MAX_UNPACKED_MEGABYTES = 250
/** Deflate packs a thousand to one at most, so a piece unpacks to 4 MB or less. */
const PIECE_BYTES = 4096
const END_RECORD = 0x06054b50
const ENTRY_RECORD = 0x02014b50
const IN_ZIP64 = 0xffffffff

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1
  return crc
})

interface Entry {
  isDeflated: boolean
  crc: number
  size: number
  packedSize: number
  offset: number
}

export interface Zip {
  /** In lower case. */
  names: string[]
  unpack: (name: string) => Generator<Uint8Array>
}

function addToCrc(crc: number, bytes: Uint8Array): number {
  for (let at = 0; at < bytes.length; at++) {
    crc = CRC_TABLE[(crc ^ bytes[at]!) & 0xff]! ^ (crc >>> 8)
  }
  return crc
}

function readDirectory(bytes: Uint8Array, view: DataView): Map<string, Entry> {
  const short = (at: number): number => view.getUint16(at, true)
  const long = (at: number): number => view.getUint32(at, true)
  let end = bytes.length - 22
  while (long(end) !== END_RECORD) end--
  let at = long(end + 16)
  if (at === IN_ZIP64) at = long(long(end - 12) + 48)

  const entries = new Map<string, Entry>()
  while (long(at) === ENTRY_RECORD) {
    const extras = at + 46 + short(at + 28)
    const name = new TextDecoder().decode(bytes.subarray(at + 46, extras))
    // Some programs put even small figures in the Zip64 field, eight bytes each.
    let wide = extras - 4
    const [size = 0, packedSize = 0, offset = 0] = [24, 20, 42].map((field) =>
      long(at + field) === IN_ZIP64 ? long((wide += 8)) : long(at + field),
    )
    const entry = { isDeflated: short(at + 10) === 8, crc: long(at + 16), size, packedSize, offset }
    entries.set(name.toLowerCase().replaceAll('\\', '/'), entry)
    at = extras + short(at + 30) + short(at + 32)
  }
  return entries
}

/** Unpacks piece by piece, and counts what comes out: a zip's own figures may lie. */
export function openZip(bytes: Uint8Array): Zip {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const entries = readDirectory(bytes, view)
  let allowance = MAX_UNPACKED_MEGABYTES * 1024 * 1024

  function* unpack(name: string): Generator<Uint8Array> {
    const entry = entries.get(name.toLowerCase())
    if (!entry) throw new UnreadableFile('damagedWorkbook')
    if (entry.size > allowance) {
      throw new UnreadableFile('unpacksTooLarge', { limit: MAX_UNPACKED_MEGABYTES })
    }
    const { offset } = entry
    const start =
      offset + 30 + view.getUint16(offset + 26, true) + view.getUint16(offset + 28, true)
    const packed = bytes.subarray(start, start + entry.packedSize)
    const pieces: Uint8Array[] = []
    const inflate = new Inflate((piece) => pieces.push(piece))
    let size = 0
    let crc = -1
    for (let at = 0; at < packed.length; at += PIECE_BYTES) {
      const input = packed.subarray(at, at + PIECE_BYTES)
      if (entry.isDeflated) inflate.push(input, at + PIECE_BYTES >= packed.length)
      else pieces.push(input)
      for (const piece of pieces.splice(0)) {
        size += piece.length
        allowance -= piece.length
        if (size > entry.size) throw new UnreadableFile('damagedWorkbook')
        crc = addToCrc(crc, piece)
        yield piece
      }
    }
    if (~crc >>> 0 !== entry.crc) throw new UnreadableFile('damagedWorkbook')
  }

  return { names: [...entries.keys()], unpack }
}
