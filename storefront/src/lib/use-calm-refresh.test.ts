import { renderHook } from '@testing-library/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { useCalmRefresh } from './use-calm-refresh'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function refresher(takesMs = 0) {
  const refresh = vi.fn(() => new Promise((resolve) => setTimeout(resolve, takesMs)))
  const { result, unmount } = renderHook(() => useCalmRefresh(refresh))
  return { refresh, ask: result.current, unmount }
}

test.each([
  [0, 11],
  [500, 6],
])('ten seconds of changes, for a refresh of %i ms, make %i of them', async (takesMs, count) => {
  const { refresh, ask } = refresher(takesMs)
  for (let asked = 0; asked < 1000; asked++) {
    ask()
    await vi.advanceTimersByTimeAsync(10)
  }
  await vi.advanceTimersByTimeAsync(60_000)
  expect(refresh).toHaveBeenCalledTimes(count)
})

test.each(['<dialog open></dialog>', '<div data-keeps-still></div>'])(
  'it waits for %s to go',
  async (html) => {
    const { refresh, ask } = refresher()
    document.body.innerHTML = html
    ask()
    await vi.advanceTimersByTimeAsync(60_000)
    expect(refresh).not.toHaveBeenCalled()
    document.body.replaceChildren()
    await vi.advanceTimersByTimeAsync(60_000)
    expect(refresh).toHaveBeenCalledOnce()
  },
)

test('what was still to come is dropped with its screen', async () => {
  const { refresh, ask, unmount } = refresher()
  ask()
  ask()
  unmount()
  await vi.advanceTimersByTimeAsync(60_000)
  expect(refresh).toHaveBeenCalledOnce()
})
