import { richTextFromPlain } from '@vitrina/shared/platform/rich-text'
import { describe, expect, it } from 'vitest'
import { canonicalText } from './unit-value'

function linen(paragraphChanges = {}, textChanges = {}) {
  const richText = richTextFromPlain('Lino')
  const [paragraph] = richText.root.children
  Object.assign(paragraph, paragraphChanges)
  Object.assign(paragraph.children[0], textChanges)
  return richText
}

describe('the canonical form of a text', () => {
  it('ignores what the editor adds by opening it', () => {
    const opened = linen({ direction: 'ltr', textFormat: 0, textStyle: '' })
    expect(canonicalText(opened)).toBe(canonicalText(linen()))
  })

  it.each([
    ['words', linen({}, { text: 'Seda' })],
    ['format', linen({}, { format: 1 })],
    ['block', linen({ type: 'quote' })],
  ])('differs with its %s', (_name, changed) => {
    expect(canonicalText(changed)).not.toBe(canonicalText(linen()))
  })

  it('is empty without words', () => {
    expect([' ', null, linen({}, { text: ' ' })].map(canonicalText)).toEqual(['', '', ''])
  })
})
