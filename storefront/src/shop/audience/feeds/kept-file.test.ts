import { text } from 'node:stream/consumers'
import { afterEach, expect, test, vi } from 'vitest'
import { KeptFile } from './kept-file'
import { asText } from './packed-text'

afterEach(() => void vi.restoreAllMocks())

/** A file that holds one price, and does something each time that it has been read for writing. */
function priceFile(whileWriting) {
  const [file, shop] = [new KeptFile(), { price: 1 }]
  async function write() {
    const written = String(shop.price)
    await whileWriting(shop)
    return [written]
  }
  const pieces = async () => [{ version: String(shop.price), write }]
  return async () => text(asText(await file.read(pieces)))
}

function takeSeconds(seconds) {
  const later = performance.now() + seconds * 1000
  vi.spyOn(performance, 'now').mockReturnValue(later)
}

test('whoever asks during a build gets what changed before they asked', async () => {
  let second
  const read = priceFile((shop) => {
    shop.price = 2
    second ??= read()
  })
  await read()
  expect(await second).toBe('2')
})

test('what changed during a long build is in its answer', async () => {
  const read = priceFile((shop) => {
    if (shop.price === 1) takeSeconds(10)
    shop.price = 2
  })
  expect(await read()).toBe('2')
})

test('a shop that never stops changing still answers', async () => {
  const read = priceFile((shop) => {
    takeSeconds(10)
    shop.price++
  })
  expect(await read()).toBe('3')
})

test('those who wait behind a failing build fail with it, rather than wait twice', async () => {
  let second
  const fail = vi.fn(() => {
    second ??= read().catch((error) => error.message)
    throw new Error('frozen')
  })
  const read = priceFile(fail)
  await expect(read()).rejects.toThrow('frozen')
  expect([await second, fail.mock.calls.length]).toEqual(['frozen', 1])
})
