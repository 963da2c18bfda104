import { crc32 } from 'node:zlib'
import { fromBufferPromise, type Entry } from 'yauzl'
import { gatherRuns } from './cell-text'
import { builtInCode, numberFormat, type NumberFormat } from './number-format'
import { readWorksheet } from './read-worksheet'
import { UnreadableFile, type Row } from './rows'
import { readXml, type Attributes } from './walk-xml'

export const MAX_UNPACKED_MEGABYTES = 250
const WORKBOOK = 'xl/workbook.xml'
/** A ZIP's last record, which ends with the length of a comment. */
const END_RECORD_BYTES = 22
const MAX_SHEETS = 50
/** Excel's own limit. */
const MAX_STYLES = 65_490
const MAX_STRINGS = 5_000_000

export interface Worksheet {
  name: string
  /** Unpacks only as far as it is read. */
  rows: () => AsyncGenerator<Row>
}

interface Zip {
  /** In lower case. */
  names: string[]
  unpack: (name: string) => AsyncIterable<Uint8Array>
}

/** Some web exporters print a few bytes after the archive, which yauzl would refuse. */
function withoutTrailer(zip: Buffer): Buffer {
  const end = zip.lastIndexOf('PK\x05\x06')
  return zip.subarray(0, end + END_RECORD_BYTES + zip.readUInt16LE(end + END_RECORD_BYTES - 2))
}

/** yauzl stops a part that outgrows its stated size, but leaves the checksum to its caller. */
async function openZip({ buffer, byteOffset, length }: Uint8Array): Promise<Zip> {
  // Decoding would refuse names such as "/a", which only matter to whoever writes them to a disk.
  const options = { lazyEntries: true, decodeStrings: false }
  const zip = await fromBufferPromise(
    withoutTrailer(Buffer.from(buffer, byteOffset, length)),
    options,
  )
  const entries = new Map<string, Entry>()
  for await (const entry of zip.eachEntry()) {
    entries.set(entry.fileNameRaw.toString().toLowerCase().replaceAll('\\', '/'), entry)
  }
  let allowance = MAX_UNPACKED_MEGABYTES * 1024 * 1024

  async function* unpack(name: string): AsyncGenerator<Uint8Array> {
    const entry = entries.get(name.toLowerCase())
    if (!entry) throw new UnreadableFile('damagedWorkbook')
    if (entry.uncompressedSize > allowance) {
      throw new UnreadableFile('unpacksTooLarge', { limit: MAX_UNPACKED_MEGABYTES })
    }
    const pieces: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry)
    let checksum = 0
    for await (const piece of pieces) {
      allowance -= piece.length
      checksum = crc32(piece, checksum)
      yield piece
    }
    if (checksum !== entry.crc32) throw new UnreadableFile('damagedWorkbook')
  }

  return { names: [...entries.keys()], unpack }
}

/** The libraries underneath have errors of their own for each kind of damage. */
function asUnreadable(error: unknown): UnreadableFile {
  return error instanceof UnreadableFile ? error : new UnreadableFile('damagedWorkbook')
}

function refuseOtherZip({ names }: Zip): void {
  if (names.includes(WORKBOOK)) return
  if (names.includes('xl/workbook.bin')) throw new UnreadableFile('oldExcel')
  if (names.includes('content.xml')) throw new UnreadableFile('openDocument')
  const isNumbers = names.some((name) => /\.iwa$|(^|\/)index\.zip$/.test(name))
  throw new UnreadableFile(isNumbers ? 'appleNumbers' : 'archive')
}

async function elements(zip: Zip, path: string, wanted: string): Promise<Attributes[]> {
  const found: Attributes[] = []
  await readXml(zip.unpack(path), {
    open: (tag, attributes) => {
      if (tag === wanted && found.push(attributes) > MAX_STYLES) {
        throw new UnreadableFile('damagedWorkbook')
      }
    },
  })
  return found
}

async function readStrings(pieces: AsyncIterable<Uint8Array>): Promise<string[]> {
  const strings: string[] = []
  const runs = gatherRuns()
  await readXml(pieces, {
    open: runs.open,
    close: (tag, text) => {
      runs.close(tag, text)
      if (tag === 'si' && strings.push(runs.take()) > MAX_STRINGS) {
        throw new UnreadableFile('damagedWorkbook')
      }
    },
  })
  return strings
}

async function readFormats(pieces: AsyncIterable<Uint8Array>): Promise<NumberFormat[]> {
  const codes = new Map<number, string>()
  const formats: NumberFormat[] = []
  let isCellStyle = false
  await readXml(pieces, {
    open: (tag, { numFmtId, formatCode = '' }) => {
      const id = Number(numFmtId)
      if (tag === 'cellXfs') isCellStyle = true
      if (tag === 'numFmt' && codes.size < MAX_STYLES) codes.set(id, formatCode)
      if (tag === 'xf' && isCellStyle && formats.length < MAX_STYLES) {
        formats.push(numberFormat(codes.get(id) ?? builtInCode(id)))
      }
    },
    close: (tag) => {
      if (tag === 'cellXfs') isCellStyle = false
    },
  })
  return formats
}

async function openWorkbook(zip: Zip): Promise<Worksheet[]> {
  refuseOtherZip(zip)
  const links = await elements(zip, 'xl/_rels/workbook.xml.rels', 'Relationship')
  function linked(
    isWanted: (link: Attributes) => boolean | undefined,
  ): AsyncIterable<Uint8Array> | null {
    const target = links.find(isWanted)?.Target
    if (!target) return null
    return zip.unpack(target.startsWith('/') ? target.slice(1) : `xl/${target}`)
  }
  const strings = linked(({ Type }) => Type?.endsWith('/sharedStrings'))
  const styles = linked(({ Type }) => Type?.endsWith('/styles'))
  const lookups = {
    strings: strings ? await readStrings(strings) : [],
    formats: styles ? await readFormats(styles) : [],
  }

  const sheets = await elements(zip, WORKBOOK, 'sheet')
  const shown = sheets.filter(({ state = 'visible' }) => state === 'visible')
  return shown.slice(0, MAX_SHEETS).map((sheet) => ({
    name: sheet.name ?? '',
    rows: async function* () {
      const [, id] = Object.entries(sheet).find(([name]) => name.endsWith(':id')) ?? []
      try {
        const pieces = linked(({ Id }) => Id === id)
        if (!pieces) throw new UnreadableFile('damagedWorkbook')
        yield* readWorksheet(pieces, lookups)
      } catch (error) {
        throw asUnreadable(error)
      }
    },
  }))
}

/** A workbook's visible sheets, in the order of their tabs. */
export async function readXlsx(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    return await openWorkbook(await openZip(bytes))
  } catch (error) {
    throw asUnreadable(error)
  }
}
