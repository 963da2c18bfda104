import { LOCALES } from '@vitrina/shared/i18n/locales'
import { describeProblem, isError } from '@vitrina/shared/operations/problems'
import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { readCatalog } from './read-catalog'

const zip = (files: Record<string, string>, level: 0 | 6 = 6) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
      { mtime: '2026-01-01', level },
    ),
  )
const text = (...cells: string[]) =>
  cells.map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join('')
const sheet = (...rows: string[]) =>
  `<worksheet><sheetData>${rows.map((row) => `<row>${row}</row>`).join('')}</sheetData></worksheet>`
const HEADER = text('Nombre', 'Precio', 'SKU', 'Stock', 'Visible')
const OTHER = sheet(HEADER, text('Otro', '1'))

const PARTS = {
  'xl/workbook.xml':
    '<x:workbook><x:sheets><x:sheet name="Portada" r:id="a"/><x:sheet name="Vieja" state="hidden" r:id="c"/><x:sheet name="Lista" r:id="b"/><x:sheet name="Más" r:id="c"/></x:sheets></x:workbook>',
  'xl/_rels/workbook.xml.rels':
    '<Relationships><Relationship Id="a" Target="a.xml"/><Relationship Id="b" Target="/xl/b.xml"/><Relationship Id="c" Target="c.xml"/><Relationship Id="d" Type="x/sharedStrings" Target="strings.xml"/><Relationship Id="e" Type="x/styles" Target="styles.xml"/></Relationships>',
  'xl/strings.xml':
    '<sst><si><r><t>Vela </t></r><r><t>&amp; co_x0070_al</t></r><rPh><t>x</t></rPh></si></sst>',
  'xl/styles.xml':
    '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/><numFmt numFmtId="165" formatCode="[$$-80A]#,##0.00&quot; MXN&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="2"/><xf numFmtId="165"/><xf numFmtId="16"/></cellXfs></styleSheet>',
  'xl/a.xml': sheet(text('Inventario', '2026')),
  'xl/b.xml': sheet(
    HEADER,
    '<c t="s"><v>0</v></c><c s="3"><f>A1*1.16</f><v>115.9884</v></c><c s="1"><v>91</v></c><c r="E2" t="b"><v>0</v></c>',
    '',
    `${text('Bolsa')}<c><v>1.125E3</v></c><c s="2"><v>12.1</v></c><c><v>7</v></c>`,
    `${text('Cesta', '1.190,50')}<c><v>7501234567890</v></c>`,
    `${text('Fecha')}<c s="4"><v>46000</v></c>`,
    `${text('Sin calcular', '1', '')}<c><f>1+1</f></c>`,
  ),
  'xl/c.xml': OTHER,
}

/** Rewrites what the zip's directory says that a file unpacks to. */
function claimSize(size: number): Buffer {
  const bytes = zip(PARTS)
  bytes.writeUInt32LE(size, bytes.lastIndexOf('xl/b.xml') - 22)
  return bytes
}

/** Changes a price in a zip that is not compressed, so that only the checksum can tell. */
function changePrice(): Buffer {
  const bytes = zip(PARTS, 0)
  bytes.write('9', bytes.indexOf('1.125E3'))
  return bytes
}

it('reads a workbook that is not compressed, with backslashes and capitals in its names', async () => {
  const parts = Object.entries(PARTS).map(([name, xml]) => [name.replace('xl/', 'XL\\'), xml])
  expect(await readCatalog(zip(Object.fromEntries(parts), 0))).toEqual(
    await readCatalog(zip(PARTS)),
  )
})

it('reads the first visible sheet with a header, as its owner sees it', async () => {
  const { items, problems } = await readCatalog(zip(PARTS))
  expect(items).toMatchObject([
    {
      name: { es: 'Vela & copal' },
      visible: false,
      variants: [{ price: 11599, sku: '0091', stock: null }],
    },
    { row: 4, variants: [{ price: 112500, sku: '12.10', stock: 7 }] },
    { variants: [{ price: 119050, sku: '7501234567890' }] },
  ])
  expect(problems).toMatchObject([
    { code: 'otherSheet', values: { value: 'Más' } },
    { code: 'unreadablePrice', row: 6, values: { value: '2025-12-09' } },
    { code: 'unreadableStock', row: 7 },
  ])
})

it.each([
  ['oldExcel', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['openDocument', () => zip({ 'content.xml': '' })],
  ['appleNumbers', () => zip({ 'Index/Document.iwa': '' })],
  ['archive', () => zip({ 'products.csv': '' })],
  ['notText', () => Buffer.from('%PDF-1.7\na,b')],
  ['unknownLayout', () => Buffer.from('Hola\nmundo')],
  ['noProducts', () => Buffer.from('')],
  ['damagedWorkbook', () => zip(PARTS).subarray(0, 900)],
  ['damagedWorkbook', () => claimSize(10)],
  ['damagedWorkbook', changePrice],
  ['unpacksTooLarge', () => claimSize(2 ** 30)],
  ['tooLarge', () => Buffer.alloc(50 * 2 ** 20 + 1)],
  ['tooManyRows', () => Buffer.from(`Name,Price${'\na,1'.repeat(200_001)}`)],
  ['tooManyCells', () => Buffer.from(`Name,Price\n${'a,'.repeat(1001)}`)],
])('refuses a file as %s, in both languages', async (code, bytes) => {
  const { problems } = await readCatalog(bytes())
  expect(problems).toMatchObject([{ code, level: 'error' }])
  expect(new Set(LOCALES.map((locale) => describeProblem(locale, problems[0]!).message)).size).toBe(
    2,
  )
})

describe('however it is damaged, a file gives items or errors and never a crash', () => {
  const CSVS = [
    'Handle,Title,Body (HTML),Option1 Name,Option1 Value,Variant Price\na,Añil,"<p>x\ny</p>",Size,S,1.50\na,,,,M,2',
    'ID,Type,Name,Regular price,Parent,Stock,Attribute 1 name,Attribute 1 value(s)\n1,variable,A,,,2,Color,Red\n2,variation,,5,id:1,parent,Color,Red',
    'Identificador de URL;Nombre;Precio;Stock\na;A;1,250.00;-\n;B;2;3',
    'Producto\tTalla\tPrecio\tFoto\nA\tCH\t$1\ta.jpg\n\tM\t2',
    'Handle,Name (es),Price,Category key,Description (en)\na,A,1,tops,<ul><li><a href=/a><u>x</u></a></li></ul>',
  ]
  const edits = fc.array(
    fc.tuple(
      fc.nat(5000),
      fc.nat(12),
      fc.constantFrom(
        '',
        '"',
        ',',
        ';',
        '\n',
        '\0',
        '{',
        '<',
        '-1',
        '9e999',
        'constructor',
        '\xff\xff\xff\xff',
      ),
    ),
    { minLength: 1, maxLength: 4 },
  )
  const damage = (whole: string, changes: [number, number, string][]) =>
    changes.reduce((all, [place, cut, put]) => {
      const at = place % (all.length + 1)
      return all.slice(0, at) + put + all.slice(at + cut)
    }, whole)

  async function check(bytes: Uint8Array) {
    const { items, problems } = await readCatalog(bytes)
    expect(items.length > 0 || problems.some(isError)).toBe(true)
    for (const { price } of items.flatMap((item) => item.variants))
      expect(Number.isSafeInteger(price)).toBe(true)
    for (const problem of problems) expect(describeProblem('es', problem).message).not.toBe('')
  }
  const RUNS = { seed: 1, numRuns: 150 }

  it('a CSV', () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...CSVS), edits, (csv, changes) =>
        check(Buffer.from(damage(csv, changes))),
      ),
      RUNS,
    ))

  it("a workbook's zip", () => {
    const whole = zip(PARTS).toString('latin1')
    const overwrite = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 3 })
    return fc.assert(
      fc.asyncProperty(overwrite, fc.option(edits, { freq: 2 }), (changes, cuts) => {
        const bytes = Buffer.from(damage(whole, cuts ?? []), 'latin1')
        for (const [at, byte] of changes) bytes[at] = byte
        return check(bytes)
      }),
      RUNS,
    )
  })

  it("a workbook's XML", () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...Object.entries(PARTS)), edits, ([name, xml], changes) =>
        check(zip({ ...PARTS, [name]: damage(xml, changes) })),
      ),
      RUNS,
    ))
})

it('reads a workbook that a web exporter ended with stray bytes', async () => {
  const padded = Buffer.concat([zip(PARTS), Buffer.from('\r\n<!-- 0.2 s -->')])
  expect(await readCatalog(padded)).toEqual(await readCatalog(zip(PARTS)))
})
