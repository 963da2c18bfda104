import { setImmediate } from 'node:timers/promises'
import { cleanup, configure, getConfig } from '@testing-library/react'
import { afterAll, afterEach, beforeAll, vi } from 'vitest'
import { toast } from '~/ui/toast'
import { FakeEventSource } from './fake-event-source'
import { mockApi } from './mock-api'
import '@testing-library/jest-dom/vitest'

Object.assign(globalThis, { EventSource: FakeEventSource })

// jsdom can't go to another site.
vi.mock('~/lib/leave-for', () => import('./mock-leave-for'))

const { asyncWrapper } = getConfig()
configure({
  asyncUtilTimeout: 10_000,
  // React runs a render's effects in its next turn, and Testing Library's own timer may beat that.
  asyncWrapper: (wait) => asyncWrapper(() => wait().finally(() => setImmediate())),
})

// jsdom has neither dialogs nor scrolling.
HTMLDialogElement.prototype.showModal = function () {
  this.open = true
}
HTMLDialogElement.prototype.close = function () {
  this.open = false
}
Element.prototype.scrollIntoView = () => undefined
Element.prototype.scrollTo = () => undefined
window.scrollTo = () => undefined

beforeAll(() => mockApi.listen({ onUnhandledRequest: 'error' }))

afterEach(() => {
  cleanup()
  // Every file shares this document, and `cleanup` removes only what Testing Library put there.
  document.body.replaceChildren()
  mockApi.resetHandlers()
  toast(null)
  vi.clearAllMocks()
  localStorage.clear()
  sessionStorage.clear()
})

afterAll(() => mockApi.close())
