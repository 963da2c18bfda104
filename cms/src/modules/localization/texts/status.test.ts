import { otherLocale } from '@vitrina/shared/i18n/locales'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { observe, statusIn } from './status'

/** Each step is `spanish|english`, with `~` after an autosave. */
function statusesAfter(steps) {
  const agreement = steps.split(' ').reduce((last, step) => {
    const [es, en] = step.replace('~', '').split('|')
    return observe(last, { es, en }, step.endsWith('~'))
  }, undefined)
  return [statusIn('es', agreement), statusIn('en', agreement)]
}

describe('a text’s status', () => {
  it.each([
    ['has none without words', '|', null, null],
    ['is missing in English', 'a|', null, 'missing'],
    ['is missing in Spanish', '|x', 'missing', null],
    ['is current when both come together', 'a|x', 'current', 'current'],
    ['is current after a first translation', 'a| b| b|x', 'current', 'current'],
    ['falls behind the Spanish', 'a|x b|x c|x', 'current', 'outdated'],
    ['falls behind the English', 'a| a|x a|y', 'outdated', 'current'],
    ['catches up without outdating the source', 'a|x b|x b|y', 'current', 'current'],
    ['falls behind again', 'a|x b|x b|y c|y', 'current', 'outdated'],
    ['is current when both change at once', 'a|x b|y', 'current', 'current'],
    ['is current when a change is undone', 'a|x b|x a|x', 'current', 'current'],
    ['starts afresh when removed and rewritten', 'a|x a| a|y', 'current', 'current'],
    ['catches up over several autosaves', 'a|x b|x b|y~ b|yy~ b|~ b|z~ b|zz', 'current', 'current'],
    ['is first translated over several autosaves', 'a|~ a|x~ a|xx~', 'current', 'current'],
    ['has caught up once that is saved', 'a|x b|x b|y~ b|y b|z', 'outdated', 'current'],
    ['falls behind in the midst of catching up', 'a|x b|x b|y~ c|y~', 'current', 'outdated'],
    ['falls behind a source cleared and retyped', 'a|x |x~ b|x~ bb|x', 'current', 'outdated'],
  ])('%s', (_name, steps, es, en) => {
    expect(statusesAfter(steps)).toEqual([es, en])
  })

  it('is never outdated in the language written last, nor changed by a second look', () => {
    const edits = fc.array(fc.tuple(fc.constantFrom('es', 'en'), fc.boolean()))
    fc.assert(
      fc.property(edits, (steps) => {
        let agreement = observe(undefined, { es: 'a', en: 'x' })
        for (const [index, [locale, isAutosave]] of steps.entries()) {
          agreement = observe(agreement, { ...agreement.seen, [locale]: `${index}` }, isAutosave)
          expect(statusIn(locale, agreement)).toBe('current')
          const [other, again] = [otherLocale(locale), observe(agreement, agreement.seen)]
          expect(statusIn(other, again)).toBe(statusIn(other, agreement))
        }
      }),
      { seed: 6 },
    )
  })
})
