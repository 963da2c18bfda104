import { UnreadableFile, type Row } from '../rows'
import { gatherRuns } from './cell-text'
import { builtInCode, numberFormat, type NumberFormat } from './number-format'
import { openZip, type Zip } from './open-zip'
import { readWorksheet } from './read-worksheet'
import { readXml, type Attributes } from './walk-xml'

const WORKBOOK = 'xl/workbook.xml'
const MAX_SHEETS = 50
/** Excel's own limit. */
const MAX_STYLES = 65_490
const MAX_STRINGS = 5_000_000

export interface Worksheet {
  name: string
  /** Unpacks only as far as it is read. */
  rows: () => AsyncGenerator<Row>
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

async function readStrings(pieces: Iterable<Uint8Array>): Promise<string[]> {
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

async function readFormats(pieces: Iterable<Uint8Array>): Promise<NumberFormat[]> {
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
  ): Iterable<Uint8Array> | null {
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
        yield* readWorksheet(linked(({ Id }) => Id === id) ?? [], lookups)
      } catch (error) {
        throw asUnreadable(error)
      }
    },
  }))
}

/** A workbook's visible sheets, in the order of their tabs. */
export async function readXlsx(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    return await openWorkbook(openZip(bytes))
  } catch (error) {
    throw asUnreadable(error)
  }
}
