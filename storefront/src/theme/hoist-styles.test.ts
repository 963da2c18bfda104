import { expect, test } from 'vitest'
import { hoistStyles } from './hoist-styles'

const style = (names, css = '') => `<style data-emotion="${names}">${css}</style>`

test('rules move to one sheet in the head, and Emotion keeps only their names', () => {
  const [reset, a, b] = ['*{margin:0}', '.css-a{content:"$&"}', '.css-b{top:0}']
  const body = `${style('css-global r', reset)}${style('css a', a)}<hr>${style('css b', b)}<br>`

  expect(hoistStyles(`<head></head>${body}`)).toBe(
    `<head><style>${reset}${a}${b}</style>${style('css-global r')}${style('css a b')}</head><hr><br>`,
  )
})
