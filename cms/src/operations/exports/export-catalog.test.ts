import { buffer } from 'node:stream/consumers'
import { DEPARTMENTS } from '@vitrina/shared/catalog/catalog-terms'
import { suggestedSlug } from '@vitrina/shared/catalog/product-slug'
import { inEachSearchText } from '@vitrina/shared/platform/search-texts'
import { tidyTags } from '@vitrina/shared/catalog/tags'
import { inEachField } from '@vitrina/shared/catalog/variant-fields'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { CatalogProduct } from '@vitrina/shared/operations/import-item'
import { isError } from '@vitrina/shared/operations/problems'
import { MAX_AMOUNT } from '@vitrina/shared/platform/pesos'
import { BLOCK, plainText, textNode } from '@vitrina/shared/platform/rich-text'
import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { optionKey, optionValueKey } from '../imports/reading/cells/option-keys'
import { readDescriptionHtml } from '../imports/reading/layouts/description-html'
import { readCatalog } from '../imports/reading/read-catalog'
import { fingerprintsOf } from '../imports/round-trip/fingerprints'
import { exportCatalog } from './export-catalog'

const AWKWARD = [
  '=1+1',
  "'",
  '-',
  '@',
  '+',
  '"',
  ',',
  ';',
  ' ',
  '  ',
  ' | ',
  '<b>',
  '&amp;',
  '0091',
  '12.10',
  'Ñú',
  '😀',
  '_x0041_',
  'Title',
  'Total',
  '\\n',
  '\t',
]
const pieces = (...more: string[]) =>
  fc.string({ unit: fc.constantFrom(...AWKWARD, ...more), minLength: 1, maxLength: 4 })
const line = pieces()
  .map((text) => text.trim())
  .filter(Boolean)
// An apostrophe before digits is how people keep a code as text, so an import takes it off.
const code = line.filter((text) => !/^('\d+|="\d+")$/.test(text))
const localized = <Value>(value: fc.Arbitrary<Value>) =>
  fc.oneof(fc.record({ es: value }), fc.record({ en: value }), fc.record({ es: value, en: value }))
const shown = (text) => text.es ?? text.en

const run = fc
  .tuple(pieces('\n'), fc.constantFrom(0, 1, 2, 3, 8, 11))
  .map(([text, format]) => ({ ...textNode(text), format }))
const link = fc
  .tuple(run, fc.constantFrom('/envios', 'https://example.com/?a=1&b="2"'), fc.boolean())
  .map(([child, url, newTab]) => ({
    ...BLOCK,
    type: 'link',
    version: 3,
    fields: { linkType: 'custom', url, newTab },
    children: [child],
  }))
const inline = fc
  .tuple(
    run,
    fc.array(fc.tuple(fc.oneof(link, fc.constant({ type: 'linebreak', version: 1 })), run), {
      maxLength: 2,
    }),
  )
  .map((nodes) => nodes.flat(2))
const list = (...items) => ({
  ...BLOCK,
  type: 'list',
  tag: 'ol',
  listType: 'number',
  start: 1,
  children: items.map((children, index) => ({
    ...BLOCK,
    type: 'listitem',
    value: index + 1,
    children,
  })),
})
const block = fc.oneof(
  fc
    .tuple(
      fc.constantFrom({ type: 'paragraph' }, { type: 'quote' }, { type: 'heading', tag: 'h2' }),
      inline,
    )
    .map(([kind, children]) => ({ ...BLOCK, ...kind, children })),
  fc.tuple(inline, inline).map(([outer, inner]) => list(outer, [list(inner)])),
)
const richText = fc
  .array(block, { minLength: 1, maxLength: 2 })
  .map((children) => ({ root: { ...BLOCK, type: 'root', children } }))

const value = fc.record({ label: localized(line), swatch: fc.constantFrom(undefined, '#B4532A') })
const product = fc
  .uniqueArray(localized(line), { maxLength: 3, selector: (name) => optionKey(shown(name)) })
  .chain((names) =>
    fc.record({
      id: fc.constant('a'.repeat(24)),
      handle: line,
      slug: line.map(suggestedSlug),
      ...inEachSearchText(() => fc.option(localized(line), { nil: undefined })),
      name: localized(line),
      description: fc.oneof(fc.constant({}), localized(richText)),
      category: fc.record({
        slug: line,
        name: localized(line),
        department: fc.constantFrom(...DEPARTMENTS),
      }),
      visible: fc.boolean(),
      featured: fc.boolean(),
      tags: fc.array(line, { maxLength: 2 }).map(tidyTags),
      options: fc.constant(names.map((name) => ({ name }))),
      variants: fc.uniqueArray(
        fc.record({
          ...inEachField(({ kind, max }) =>
            fc.option<unknown>(kind === 'text' ? code : fc.nat(max)),
          ),
          id: fc.stringMatching(/^[\da-f]{24}$/),
          sku: fc.option(line),
          price: fc.nat(MAX_AMOUNT),
          compareAtPrice: fc.option(fc.integer({ min: 1, max: MAX_AMOUNT })),
          stock: fc.option(fc.nat(1_000_000)),
          optionValues: fc.tuple(...names.map(() => value)),
        }),
        {
          minLength: 1,
          maxLength: names.length ? 3 : 1,
          selector: ({ optionValues }) =>
            optionValues.map(({ label }) => optionValueKey(shown(label))).join('\n'),
        },
      ),
      pictures: fc.array(
        fc.record({
          source: fc.constantFrom('https://example.com/a,b.jpg', '-c.png'),
          color: fc.option(line, { nil: undefined }),
        }),
        { maxLength: 3 },
      ),
    }),
  ) as fc.Arbitrary<CatalogProduct>

it.each(['csv', 'xlsx'] as const)('a catalogue exported as %s reads back the same', (format) =>
  fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(product, { minLength: 1, maxLength: 4, selector: ({ handle }) => handle }),
      fc.constantFrom(...LOCALES),
      async (products, locale) => {
        const { layout, items, problems } = await readCatalog(
          await buffer(exportCatalog(products, { format, locale })),
        )
        expect([layout, problems.filter(isError)]).toEqual(['vitrina', []])
        const added = { row: undefined, categoryText: undefined, categoryHints: undefined }
        const withFingerprints = products.map((each) => ({
          ...each,
          hasHandle: true,
          slugSource: each.handle,
          variants: each.variants.map((variant, row) => ({
            ...variant,
            exported: fingerprintsOf(each)[row],
          })),
        }))
        expect(items.map((item) => ({ ...item, ...added }))).toEqual(withFingerprints)
        expect(items.map(fingerprintsOf)).toEqual(products.map(fingerprintsOf))
      },
    ),
    { seed: 7, numRuns: 30 },
  ),
)

it('writes a CSV with a BOM, headers in the chosen language and no live formula', async () => {
  const [sample] = fc.sample(product, { seed: 1, numRuns: 1 })
  const bytes = await buffer(
    exportCatalog([{ ...sample!, name: { es: '=1+1' } }], { format: 'csv', locale: 'es' }),
  )
  expect([...bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf])
  expect(parse(Buffer.from(bytes), { bom: true, columns: true })[0]).toMatchObject({
    'Nombre (es)': "'=1+1",
  })
})

it.each(['csv', 'xlsx'] as const)('reads products only as its %s is taken', async (format) => {
  const [sample] = fc.sample(product, { seed: 1, numRuns: 1 })
  const catalog = { read: 0, isClosed: false }
  function* endless() {
    try {
      for (;;) yield { ...sample!, handle: String(catalog.read++) }
    } finally {
      catalog.isClosed = true
    }
  }

  const file = exportCatalog(endless(), { format, locale: 'es' })
  expect((await file.next()).value.length).toBeGreaterThan(0)
  expect(catalog.read).toBeLessThan(2000)
  await file.return(undefined)
  expect(catalog.isClosed).toBe(true)
})

it.each([
  ['Solo texto', 'Solo texto'],
  ['<p><a href="javascript:x()">Ver</a></p>', 'Ver'],
  ['<p>Hola</p><script>x()</script>', 'Hola'],
])('cleans a description that someone rewrote as %j', (html, text) => {
  expect(plainText(readDescriptionHtml(html))).toBe(text)
  expect(JSON.stringify(readDescriptionHtml(html))).not.toContain('x()')
})
