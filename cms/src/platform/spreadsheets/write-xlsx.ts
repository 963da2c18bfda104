import type { Cell } from '@vitrina/shared/platform/csv'
import { escapeMarkup } from '@vitrina/shared/platform/escape-markup'
import { guardFormula } from '@vitrina/shared/platform/guard-formula'
import { toPesos } from '@vitrina/shared/platform/pesos'
import { strToU8, Zip, ZipDeflate } from 'fflate'
import { breathe } from './breathe'
import { escapeText } from './cell-text'
import { columnLetters } from './column-letters'
import type { OutgoingRows } from './rows'

const SCHEMAS = 'http://schemas.openxmlformats.org'
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`
const TYPE = 'application/vnd.openxmlformats'
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
const ROWS_AT_ONCE = 200
/** Places in `STYLES`. The text style keeps "0091" as it is when someone edits the cell. */
const STYLE = { general: 0, text: 1, money: 2, header: 3 }
/** Excel shows a longer cell of the text style as "####". */
const MAX_TEXT_STYLE_LENGTH = 255

const STYLES = `<styleSheet ${MAIN}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="4"><xf/><xf numFmtId="49" applyNumberFormat="1"/><xf numFmtId="4" applyNumberFormat="1"/><xf fontId="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPE}-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${TYPE}-officedocument.spreadsheetml.styles+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}-officedocument.spreadsheetml.worksheet+xml"/>
</Types>`

const SHEET_START = `<worksheet ${MAIN}>
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<sheetFormatPr defaultColWidth="22" defaultRowHeight="15"/><sheetData>`

function relationships(targets: Record<string, string>): string {
  const links = Object.entries(targets).map(
    ([type, target]) =>
      `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  )
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join('')}</Relationships>`
}

function cellXml(cell: Cell, column: number, row: number): string {
  const start = `<c r="${columnLetters(column)}${row}"`
  if (typeof cell === 'number') return `${start}><v>${cell}</v></c>`
  if (!cell) return ''
  if (typeof cell === 'object') {
    return `${start} s="${STYLE.money}"><v>${toPesos(cell.centavos)}</v></c>`
  }
  const bodyStyle = cell.length > MAX_TEXT_STYLE_LENGTH ? STYLE.general : STYLE.text
  // No workbook runs a string, but it may be saved as CSV later.
  const text = escapeMarkup(escapeText(guardFormula(cell)))
  return `${start} s="${row === 1 ? STYLE.header : bodyStyle}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`
}

function rowXml(cells: Cell[], row: number): string {
  return `<row r="${row}">${cells.map((cell, column) => cellXml(cell, column, row)).join('')}</row>`
}

/** A workbook of one sheet. It takes rows only as fast as its chunks are taken. */
export async function* writeXlsx(name: string, rows: OutgoingRows): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
  })
  function addFile(path: string, xml: string, isWhole = true): ZipDeflate {
    const file = new ZipDeflate(path)
    zip.add(file)
    file.push(strToU8(DECLARATION + xml), isWhole)
    return file
  }

  addFile('[Content_Types].xml', CONTENT_TYPES)
  addFile('_rels/.rels', relationships({ officeDocument: 'xl/workbook.xml' }))
  addFile(
    'xl/workbook.xml',
    `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><sheets><sheet name="${escapeMarkup(name)}" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  )
  addFile(
    'xl/_rels/workbook.xml.rels',
    relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  )
  addFile('xl/styles.xml', STYLES)
  const sheet = addFile('xl/worksheets/sheet1.xml', SHEET_START, false)
  let xml = ''
  let count = 0
  for await (const cells of rows) {
    xml += rowXml(cells, ++count)
    await breathe()
    if (count % ROWS_AT_ONCE > 0) continue
    sheet.push(strToU8(xml))
    xml = ''
    yield Buffer.concat(chunks.splice(0))
  }
  sheet.push(strToU8(`${xml}</sheetData></worksheet>`), true)
  zip.end()
  yield Buffer.concat(chunks)
}
