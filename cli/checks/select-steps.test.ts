import { expect, it } from 'vitest'
import { selectSteps } from './select-steps'

it.each([
  [[], ['format', 'lint', 'types', 'generated', 'unit', 'api', 'browser'], []],
  [['api', 'orders'], ['api'], ['orders']],
  [['faults'], ['faults'], []],
  [['faults', 'disk'], ['faults'], ['disk']],
  [['orders'], ['unit', 'api', 'browser'], ['orders']],
])('%j runs %j on %j', (words, steps, filters) => {
  expect(selectSteps(words)).toEqual({ steps, filters })
})

it('refuses a misspelt step that no suite could take as a file', () => {
  expect(() => selectSteps(['lint', 'typse'])).toThrow('There is no step "typse"')
})
