import sharp from 'sharp'
import { expect, test } from 'vitest'
import { claimingToBe, heicFixture } from '../../../../../tests/support/pictures'
import { cleanPhoto } from './clean-photo'
import { exceeds, limitFor } from './pixel-limits'

const plain = (width, height, background = 'red') =>
  sharp({ create: { width, height, channels: 4, background } })

async function pixelsOf(bytes) {
  const { data, info } = await sharp((await cleanPhoto(bytes)).png)
    .raw()
    .toBuffer({ resolveWithObject: true })
  /** The channels that are lit there, as in "rg" for yellow. */
  function colourAt(across, down) {
    const [x, y] = [across * (info.width - 1), down * (info.height - 1)].map(Math.round)
    return [...'rgb'].filter((_, at) => data[(y * info.width + x) * 3 + at] > 128).join('')
  }
  return { size: [info.width, info.height], colourAt }
}

test.each([
  ['a 200-megapixel JPEG', { format: 'jpeg' }, 16_320, 12_240, true],
  ['a 200-megapixel HEIC', { format: 'heif', compression: 'hevc' }, 16_320, 12_240, true],
  ['a long panorama', { format: 'jpeg' }, 60_000, 4000, true],
  ['a PNG as long', { format: 'png' }, 60_000, 4000, false],
  ['a very wide PNG', { format: 'png', depth: 'uchar' }, 30_000, 4000, true],
  ['the same at 16 bits', { format: 'png', depth: 'ushort' }, 30_000, 4000, false],
  ['a 50-megapixel progressive JPEG', { format: 'jpeg', isProgressive: true }, 8192, 6144, true],
  ['the same in CMYK', { format: 'jpeg', isProgressive: true, channels: 4 }, 8192, 6144, false],
  ['a 200-megapixel WebP', { format: 'webp' }, 16_320, 12_240, false],
  ['a 50-megapixel AVIF', { format: 'heif', compression: 'av1' }, 8192, 6144, false],
  ['an interlaced PNG as large', { format: 'png', isProgressive: true }, 8192, 6144, false],
])('the limit for %s', (_, kind, width, height, isTaken) => {
  const header = { channels: 3, ...kind, width, height }
  expect(!exceeds(header, limitFor(header))).toBe(isTaken)
})

test.each([
  [16_000, 16_000, false, 250],
  [60_000, 60_000, false, 250],
  [10_000, 6000, true, 52],
])('%i × %i px is refused from its header', async (width, height, progressive, megapixels) => {
  expect(await cleanPhoto(await claimingToBe(width, height, progressive))).toMatchObject({
    excess: { width, height, megapixels },
  })
})

test.each(['png', 'webp', 'gif', 'tiff', 'avif'])('a %s is shrunk, on white', async (format) => {
  const { size, colourAt } = await pixelsOf(
    await plain(4800, 16, '#0000').toFormat(format).toBuffer(),
  )
  expect(size).toEqual([2400, 8])
  // sharp writes a TIFF as a JPEG, which has no transparency.
  expect(colourAt(0.5, 0.5)).toBe(format === 'tiff' ? '' : 'rgb')
})

test.each([
  ['turned-tiles', [500, 700]],
  ['turned-cropped', [467, 701]],
])('the HEIC %s comes out upright, and whole to its edges', async (name, expected) => {
  const { size, colourAt } = await pixelsOf(await heicFixture(name))
  expect(size).toEqual(expected)
  for (const near of [0.005, 0.49]) {
    const corners = [near, 1 - near].flatMap((y) => [near, 1 - near].map((x) => colourAt(x, y)))
    expect(corners).toEqual(['b', 'r', 'rg', 'g'])
  }
})

test('a file that breaks off is not a photo, wherever it is decoded', async () => {
  const whole = [
    plain(900, 900).jpeg().toBuffer(),
    plain(900, 900).png().toBuffer(),
    heicFixture('gradient'),
  ]
  for (const bytes of await Promise.all(whole))
    expect(await cleanPhoto(bytes.subarray(0, Math.floor(bytes.length * 0.85)))).toBeNull()
})
