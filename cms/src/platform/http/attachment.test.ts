import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { streamed } from './attachment'

function source(failsAt = Infinity) {
  const state = { made: 0, isClosed: false }
  async function* chunks() {
    try {
      while (state.made < failsAt) yield Uint8Array.of(state.made++)
      throw new Error('The database left')
    } finally {
      state.isClosed = true
    }
  }
  return { state, chunks: chunks() }
}

it('makes a file only as fast as it is downloaded, and stops when the download does', async () => {
  const { state, chunks } = source()
  const reader = (await streamed(chunks)).getReader()
  expect((await reader.read()).value).toEqual(Uint8Array.of(0))
  await nextTurn()
  expect(state).toEqual({ made: 2, isClosed: false })

  await reader.cancel()
  expect(state.isClosed).toBe(true)
})

it('stops if the person left before the first chunk', async () => {
  const { state, chunks } = source()
  const body = await streamed(chunks, AbortSignal.abort())
  expect(state.isClosed).toBe(true)
  await expect(new Response(body).text()).rejects.toThrow()
})

it('fails before answering, or breaks the body', async () => {
  await expect(streamed(source(0).chunks)).rejects.toThrow('The database left')
  const body = await streamed(source(3).chunks)
  await expect(new Response(body).text()).rejects.toThrow('The database left')
})
