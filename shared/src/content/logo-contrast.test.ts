import { expect, test } from 'vitest'
import { isFaintOn } from './logo-contrast'

const PIXELS = { '.': [0, 0, 0, 0], b: [0, 0, 0, 255], w: [255, 255, 255, 255] }

test.each([
  ['..bbb.....', '#161514', true],
  ['..bbb.....', '#faf7f2', false],
  ['..bbww....', '#161514', true],
  ['..bwwww...', '#161514', false],
  ['wwwbbwwwww', '#ffffff', false],
  ['..........', '#000000', false],
])('the logo %s on %s is faint: %s', (logo, background, isFaint) => {
  const pixels = [...logo].flatMap((each) => PIXELS[each])
  expect(isFaintOn(pixels, background)).toBe(isFaint)
})
