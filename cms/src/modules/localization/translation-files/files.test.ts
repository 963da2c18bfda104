import { translate } from '@vitrina/shared/i18n/translate'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { writeTokens } from '../texts/segments-tags'
import { writeCsv } from './csv-file'
import { readTranslationFile } from './read-file'
import { writeXliff } from './write-xliff'

const ID = 'en/products:1:name@h1'
const RICH_ID = 'en/pages:2:body@h2#1'
const read = (content, encoding = 'utf8') => readTranslationFile(Buffer.from(content, encoding))
const first = (...args) => read(...args).texts[0].entries[0]
const xliff = (units, attributes = 'target-language="en-US"') =>
  `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">\n<file ${attributes}><body>\n${units}</body></file></xliff>`
const unit = (inside, id = ID) =>
  `<trans-unit id="${id}"><source>Azul</source>${inside}</trans-unit>`
const target = (inside, id = ID) => xliff(unit(`<target>${inside}</target>`, id))
const entry = (changes) => ({
  key: { target: 'en', unitId: 'products:1:name', sourceHash: 'h1', segment: null },
  twinIds: [],
  context: 'Blusa · Nombre',
  notes: [],
  source: 'Azul',
  previous: '',
  ...changes,
})

function refusalOf(content) {
  try {
    read(content)
  } catch ({ code, values }) {
    return translate('en', `translationFile.file.${code}`, values)
  }
}

describe('a round trip', () => {
  const signs = [...`añ🧵 <>&"',;=-\n\t`, ']]>', '<b>', '&lt;', '<!ENTITY e>', '\u2028', '\uFFFD']
  const words = fc
    .string({ unit: fc.constantFrom(...signs), maxLength: 8 })
    .map((text) => `${text}.`.trim())
  const text = words.map((each) => [{ kind: 'text', text: each }])
  const pair = (name, inner) => [{ kind: 'open', name }, ...inner, { kind: 'close', name }]
  const piece = fc.oneof(
    text,
    text.map((inner) => pair('b', inner)),
    text.map((inner) => pair('a1', pair('i', inner))),
    fc.constant([{ kind: 'single', name: 'x2' }]),
  )
  const segment = fc
    .tuple(fc.array(piece, { maxLength: 4 }), text)
    .map(([pieces, end]) => writeTokens([...pieces.flat(), ...end]))
  const entries = fc.oneof(
    words.map((previous) => entry({ previous, source: previous, twinIds: ['a:1:b', 'a:2:b'] })),
    segment.map((previous) => entry({ previous, key: { ...entry().key, segment: 3 } })),
  )

  it.each([
    ['XLIFF', (sent) => writeXliff([sent], 'en')],
    // The translator copies the previous translation: here its column takes the other's name.
    ['CSV', (sent) => writeCsv([sent], 'en').replace(/"Previous.*ion"/, 'Translation,Blank')],
  ])('through %s changes no text, tag or id', (_, write) => {
    fc.assert(
      fc.property(entries, (sent) => {
        const { key, twinIds, previous: translation } = sent
        expect(first(write(sent))).toMatchObject({ key, twinIds, translation })
      }),
      { seed: 6, numRuns: 150 },
    )
  })
})

describe('an export', () => {
  it('gives inline elements ids of their own, and leaves out what XML cannot hold', () => {
    const source = '<b>a</b>\u0008<b>b</b><a1>c</a1><x2/>'
    expect(writeXliff([entry({ source, key: { ...entry().key, segment: 1 } })], 'en')).toContain(
      '<source><g id="b" ctype="bold">a</g> <g id="b-2" ctype="bold">b</g><g id="a1" ctype="link">c</g><x id="x2"/></source>',
    )
  })

  it('gives a spreadsheet a byte order mark and no formula', () => {
    const csv = writeCsv([entry({ source: '=1+1' })], 'es')
    expect(csv).toMatch(/^\uFEFF"ID","Dónde"/)
    expect(csv).toContain(`"'=1+1"`)
  })
})

describe('XLIFF as tools write it', () => {
  it.each([
    ['<mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">Two.</mrk>', 'One. Two.'],
    ['<![CDATA[A & <b>B</b>]]><!-- why -->', 'A & <b>B</b>'],
    ['<ph id="1">{count}</ph> of <x id="2" equiv-text="{total}"/>', '{count} of {total}'],
    ['<mrk mtype="x-sdl-deleted">Red</mrk><mrk mtype="x-sdl-added">Blue</mrk>', 'Blue'],
    ['Light\n      blue&#233;', 'Light blueé'],
  ])('reads the plain text %s', (inside, translation) => {
    expect(first(target(inside)).translation).toBe(translation)
  })

  it.each([
    '<g id="b-2">A</g><x id="x1"/>',
    '<bpt id="b">{}</bpt>A<ept id="b">{}</ept><ph id="x1">{}</ph>',
    '<bpt id="1">&lt;b></bpt>A<ept id="1">&lt;/b></ept><ph id="2">&lt;x1/></ph>',
    '<bx id="b" rid="7"/>A<ex id="9" rid="7"/><x id="x1"/>',
  ])('reads the tags of %s', (inside) => {
    expect(first(target(inside, RICH_ID)).translation).toBe('<b>A</b><x1/>')
  })

  it('reads prefixes, groups and UTF-16, and passes over suggestions and extensions', () => {
    const inside =
      '<alt-trans><target>No</target></alt-trans><target xmlns="urn:tool">No</target><target>Añil</target>'
    const prefixed = xliff(`<group>${unit(inside)}</group>`)
      .replace(/<(\/?)(?!target xmlns)(?=\w)/g, '<$1x:')
      .replace('No</x:target><x:target>', 'No</target><x:target>')
      .replace('xmlns=', 'xmlns:x=')
    const declared = `\uFEFF<?xml version="1.0" encoding="UTF-16"?>\r\n${prefixed}`
    expect(first(declared, 'utf16le').translation).toBe('Añil')
  })

  it.each([
    ['', 'untouched'],
    ['<target state="translated"/>', 'untouched'],
    ['<target state="new">Azul</target>', 'untouched'],
    ['<target state="final">Azul</target>', 'done'],
    ['<target state="needs-translation">Blue</target>', 'unreviewed'],
    ['<target><mrk mtype="seg">One.</mrk> <mrk mtype="seg"/></target>', 'partial'],
  ])('takes %s as %s', (inside, progress) => {
    expect(first(xliff(unit(inside))).progress).toBe(progress)
  })

  it('tells an outdated text that was approved from one that was left alone', () => {
    const exported = writeXliff([entry({ previous: 'Red' })], 'en')
    expect(first(exported).progress).toBe('untouched')
    expect(first(exported.replace('<trans-unit', '$& approved="yes"')).progress).toBe('done')
  })
})

describe('CSV as spreadsheets save it', () => {
  it.each([
    [`sep=;\r\nID;Traducción\r\n${ID};Añil, “claro”\r\n`, 'utf8'],
    [`\uFEFFTRANSLATION\tid\r\nAñil, “claro”\t${ID}\r\n\t\r\n`, 'utf16le'],
    [`Lote 1\n\nid,traduccion\n${ID},"Añil, \x93claro\x94"\nTotal: 1`, 'latin1'],
  ])('reads %j', (content, encoding) => {
    expect(first(content, encoding).translation).toBe('Añil, “claro”')
  })
})

describe('a file that cannot be read', () => {
  const many = Array.from({ length: 251 }, (_, index) => `en/a:${index}:b@h,x`).join('\n')
  it.each([
    [`<!DOCTYPE xliff [<!ENTITY lol "ha">]>${target('&lol;')}`, 'the entity “lol”'],
    [`<!DOCTYPE xliff [<!ENTITY % far SYSTEM "far.dtd">]>${target('A')}`, 'the entity “far”'],
    [target('A&nbsp;B'), 'malformed or cut short, from line 3'],
    [target('<g id="b">A'), 'malformed or cut short, from line 3'],
    [target('A').slice(0, -20), 'malformed or cut short'],
    [target('<g id="b">'.repeat(99) + 'A' + '</g>'.repeat(99)), 'malformed'],
    [target('<b>A</b>'), 'Line 3 has the element “b”'],
    [xliff(unit('<target/><target>A</target>')), 'line 3 has two “target”'],
    [target('A', 'title'), 'The id “title” at line 3'],
    [xliff(unit('') + unit('')), `“${ID}” appears more than once`],
    [xliff(unit(''), 'target-language="fr"'), 'translated into “fr”'],
    [xliff(''), 'holds no texts'],
    ['<xliff version="2.0"/>', 'is XLIFF 2.0'],
    ['<html/>', 'neither XLIFF nor a CSV'],
    ['', 'holds no texts'],
    ['Name,Price\nBlusa,450', 'neither XLIFF nor a CSV'],
    ['PK\u0003\u0004\0\0', 'Excel workbook'],
    ['ID,Translation\ntitle,A', 'The id “title” in row 2'],
    ['ID,Translation\n,A', 'Row 2 has a translation but no id'],
    [`ID,Translation\n${ID},A, B`, 'Row 2 has more cells'],
    [`ID,Translation\n${ID},"A`, 'Row 2 opens a quote'],
    [`ID,Translation\n${ID},#¿NOMBRE?`, 'Row 2 says #¿NOMBRE?'],
    [`ID,Translation,Traducción\n${ID},A,B`, '“Traducción” appears twice'],
    [`ID,Translation\n${ID},A\nes/a:1:b@h,B`, 'mixes translations'],
    [`ID,Translation\n${many}`, 'holds 251 texts'],
  ])('is refused with its reason (%#)', (content, reason) => {
    expect(refusalOf(content)).toContain(reason)
  })
})
