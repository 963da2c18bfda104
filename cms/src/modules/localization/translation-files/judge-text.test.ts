import { plainText, richTextFromPlain } from '@vitrina/shared/platform/rich-text'
import { describe, expect, it } from 'vitest'
import { judgeText } from './judge-text'
import { entriesOfFile, planExport } from './plan-export'

const unit = (changes) => ({
  id: 'a:1:name',
  context: 'Blusa',
  format: 'plain',
  isMultiline: false,
  source: 'Azul',
  target: null,
  status: 'missing',
  sourceHash: 'h',
  targetHash: '',
  ...changes,
})
const rich = (changes) =>
  unit({ format: 'rich', source: richTextFromPlain('Uno\n\nDos'), ...changes })
const entry = (translation, progress = 'done', segment = null) => ({
  key: { target: 'en', unitId: 'a:1:name', sourceHash: 'h', segment },
  translation,
  progress,
})
const judge = (stored, entries, replace = false) =>
  judgeText('a:1:name', stored, { sourceHash: 'h', entries }, { reader: 'en', replace })

async function plan(units) {
  const languages = { target: 'en', reader: 'en' } as const
  const byId = new Map(units.map((each) => [each.id, each]))
  return (await planExport(units, languages)).map((file) => entriesOfFile(file, byId, languages))
}

describe('what an export holds', () => {
  it('has identical sources once, unless one is a message', async () => {
    const [entries] = await plan([
      unit(),
      unit({ id: 'a:2:name' }),
      unit({ id: 'w', format: 'message' }),
    ])
    expect(entries.map(({ twinIds }) => twinIds)).toEqual([['a:2:name'], []])
  })

  it('is split into files that one import takes', async () => {
    const twins = Array.from({ length: 260 }, (_, index) => unit({ id: `a:${index}:name` }))
    const long = ['x', 'y'].map((id) => unit({ id, sourceHash: id, source: id.repeat(200_000) }))
    const sizes = (entries) => entries.map(({ twinIds }) => twinIds.length + 1)
    expect((await plan([...twins, ...long])).map(sizes)).toEqual([[250], [10, 1], [1]])
  })

  it('counts the earlier translation of a later twin in a file’s size', async () => {
    const twin = unit({ id: 'a:2:name', target: 'x'.repeat(200_000) })
    const long = unit({ id: 'y', sourceHash: 'y', source: 'y'.repeat(200_000) })
    expect(await plan([unit(), twin, long])).toHaveLength(2)
  })

  it('lines an outdated translation up with its paragraphs, or else quotes it', async () => {
    const exported = async (text) => (await plan([rich({ target: richTextFromPlain(text) })]))[0]
    expect((await exported('One\n\nTwo')).map(({ previous }) => previous)).toEqual(['One', 'Two'])
    expect(await exported('One')).toMatchObject([
      { previous: '', notes: ['Previous translation: One'] },
      { previous: '', notes: [] },
    ])
  })
})

describe('what an import does to a text', () => {
  const outdated = unit({ status: 'outdated', target: 'Red' })
  const current = unit({ status: 'current', target: 'Navy' })

  it.each([
    ['ready', unit(), entry('Blue', 'unreviewed')],
    ['ready', outdated, entry('Red')],
    ['untouched', outdated, entry('Red', 'unreviewed')],
    ['untouched', unit({ sourceHash: 'new' }), entry('', 'untouched')],
    ['stale', unit({ sourceHash: 'new' }), entry('Blue')],
    ['same', current, entry('Navy')],
    ['conflict', current, entry('Blue')],
    ['incomplete', unit(), entry('One.', 'partial')],
    ['incomplete', rich(), entry('One', 'done', 1)],
    ['problem', rich(), entry('Three', 'done', 3)],
    ['problem', rich(), entry('Flat')],
    ['problem', undefined, entry('Blue')],
  ])('is %s (%#), and only a ready text is written', (outcome, stored, given) => {
    const verdict = judge(stored, [given])
    expect(verdict.outcome).toBe(outcome)
    expect('edit' in verdict).toBe(outcome === 'ready')
  })

  it('replaces newer work when asked, but never with a text that was left alone', () => {
    expect(judge(current, [entry('Blue')], true).edit.value).toBe('Blue')
    expect(judge(current, [entry('Red', 'untouched')], true).outcome).toBe('untouched')
  })

  it('joins wrapped lines only where the field has one line', () => {
    const wrapped = [entry(' Light\n  blue\n')]
    expect(judge(unit(), wrapped).edit.value).toBe('Light blue')
    expect(judge(unit({ isMultiline: true }), wrapped).edit.value).toBe('Light\n  blue')
  })

  it('takes paragraphs in any order, and names a tag that the source lacks', () => {
    const second = entry('Two', 'done', 2)
    const { edit } = judge(rich(), [second, entry('One', 'done', 1)])
    expect(plainText(edit.value)).toBe('One\n\nTwo')
    expect(judge(rich(), [second, entry('<a1>One</a1>', 'done', 1)]).message).toBe(
      'Paragraph 1 has the tag <a1>, which the source doesn’t.',
    )
  })
})
