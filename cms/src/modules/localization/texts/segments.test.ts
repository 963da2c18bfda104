import { BLOCK, textNode } from '@vitrina/shared/platform/rich-text'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { fromSegments, toSegments } from './segments'

const text = (words, format = 0) => ({ ...textNode(words), format })
const element = (type, children, more = {}) => ({ ...BLOCK, type, children, ...more })
const link = (url, ...children) => element('link', children, { fields: { url } })
const document = (...children) => ({ root: element('root', children) })
const texts = (...args) => toSegments(...args).map((segment) => segment.text)

const picture = { type: 'upload', version: 3, relationTo: 'media', value: 'abc' }
const source = document(
  element('heading', [text('Cuidados')], { tag: 'h2' }),
  picture,
  element('paragraph', []),
  element('paragraph', [
    text('Lava ', 1),
    text('a mano', 3),
    text(': '),
    link('/guia', text('guía')),
    text(' y '),
    link('/faq', text('dudas')),
  ]),
  element('list', [element('listitem', [text('a < b & <c>'), { type: 'linebreak', version: 1 }])]),
)
const english = ['Care', '<a2>FAQ</a2>, <a1>guide</a1>: <b>wash <i>by hand</i></b>', 'Dry']

describe('segments of rich text', () => {
  it('gives one for each block that has words', () => {
    expect(toSegments(source)).toEqual([
      { kind: 'heading', text: 'Cuidados' },
      { kind: 'paragraph', text: '<b>Lava <i>a mano</i></b>: <a1>guía</a1> y <a2>dudas</a2>' },
      { kind: 'listitem', text: 'a < b & &lt;c>\n' },
    ])
  })

  it('keeps pictures, and lets links move with their words', () => {
    const { richText } = fromSegments(source, english)
    expect(richText.root.children[1]).toEqual(picture)
    expect(richText.root.children[3].children).toEqual([
      link('/faq', text('FAQ')),
      text(', '),
      link('/guia', text('guide')),
      text(': '),
      text('wash ', 1),
      text('by hand', 3),
    ])
    expect(texts(richText, source)).toEqual(english)
  })

  it.each([
    ['<b><i>a</i></b><a1>b</a1>', 'missingTag', '<a2>'],
    ['<b><i>a</i></b><a1>b</a1><a2> </a2>', 'missingTag', '<a2>'],
    ['<a href="https://example.com">a</a>', 'unknownTag', '<a href="https://example.com">'],
    ['<a3>a</a3>', 'unknownTag', '<a3>'],
    ['<a1>a</a1><a1>b</a1>', 'repeatedTag', '<a1>'],
    ['<a1>a<a2>b</a2></a1>', 'unbalancedTag', '<a2>'],
    ['<b><i>a</b></i>', 'unbalancedTag', '</b>'],
    ['<b>a', 'unbalancedTag', '<b>'],
    [' ', 'emptySegment', ''],
  ])('names the problem in %s', (written, code, tag) => {
    expect(fromSegments(source, english.with(1, written))).toEqual({
      problems: [{ code, tag, segment: 2 }],
    })
  })

  it('refuses another number of segments', () => {
    expect(fromSegments(source, ['Care']).problems).toMatchObject([{ code: 'segmentCount' }])
  })

  it('brings any document back, letter by letter', () => {
    const unit = fc.constantFrom('a', 'ñ', ' ', '<', '>', '/', 'b', '&', 'lt;', 'amp;', '<b>', '🧵')
    const words = fc
      .tuple(fc.string({ unit, minLength: 1, maxLength: 6 }), fc.nat(15))
      .map((args) => text(...args))
    const inline = fc.oneof(
      words,
      words,
      fc.constant({ type: 'linebreak', version: 1 }),
      fc.nat().map((id) => ({ type: 'inlineBlock', version: 1, fields: { id } })),
      fc
        .tuple(fc.nat(2), fc.array(words, { minLength: 1, maxLength: 3 }))
        .map(([page, children]) => link(`/${page}`, ...children)),
    )
    const run = fc.array(inline, { maxLength: 6 })
    const block = fc.oneof(
      fc.constant(picture),
      run.map((children) => element('paragraph', children)),
      fc.tuple(run, run).map(([outer, inner]) => {
        const nested = element('list', [element('listitem', inner)])
        return element('list', [element('listitem', [...outer, nested])])
      }),
    )
    const letters = (node) => {
      if (node.type === 'text') return [...node.text].map((letter) => text(letter, node.format))
      return [node.children ? { ...node, children: node.children.flatMap(letters) } : node]
    }
    fc.assert(
      fc.property(fc.array(block, { maxLength: 4 }), (blocks) => {
        const original = document(...blocks)
        const { richText } = fromSegments(original, texts(original))
        expect(letters(richText.root)).toEqual(letters(original.root))
      }),
      { seed: 6, numRuns: 300 },
    )
  })
})
