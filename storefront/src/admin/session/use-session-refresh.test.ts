import { fireEvent, renderHook } from '@testing-library/react'
import { SIGN_IN_SECONDS } from '@vitrina/shared/people/sign-in'
import { expect, onTestFinished, test, vi } from 'vitest'
import { useSessionRefresh } from './use-session-refresh'

test.each([
  [1, 0],
  [90, 1],
])('a sign-in %i minutes old is refreshed %i times while in use', (minutes, times) => {
  const fetch = vi.spyOn(globalThis, 'fetch').mockResolvedValue(Response.json({}))
  onTestFinished(() => fetch.mockRestore())
  renderHook(() => useSessionRefresh(Date.now() / 1000 + SIGN_IN_SECONDS - minutes * 60))
  expect(fetch).not.toHaveBeenCalled()

  fireEvent.keyDown(document.body)
  fireEvent.pointerDown(document.body)
  expect(fetch.mock.calls.map(([url]) => url.pathname)).toEqual(
    Array(times).fill('/api/users/refresh-token'),
  )
})
