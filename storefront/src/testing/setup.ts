import { cleanup, configure } from '@testing-library/react'
import { afterAll, afterEach, beforeAll, vi } from 'vitest'
import { toast } from '~/ui/toast'
import { mockApi } from './mock-api'
import '@testing-library/jest-dom/vitest'

// jsdom can't go to another site.
vi.mock('~/shop/sales/payments/leave-for', () => import('./mock-leave-for'))

configure({ asyncUtilTimeout: 10_000 })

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
