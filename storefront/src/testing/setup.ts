import '@testing-library/jest-dom/vitest'
import { cleanup, configure } from '@testing-library/react'
import { afterAll, afterEach, beforeAll } from 'vitest'
import { toast } from '~/ui/toast'
import { mockApi } from './mock-api'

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
  mockApi.resetHandlers()
  toast(null)
  localStorage.clear()
  sessionStorage.clear()
})

afterAll(() => mockApi.close())
