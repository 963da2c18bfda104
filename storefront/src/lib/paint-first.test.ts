import { afterEach, expect, test, vi } from 'vitest'
import { putPaintFirst } from './paint-first'

const PICTURE = '<h1>Rebozo</h1><img loading="eager" fetchPriority="high" src="/rebozo.webp"/>'

const page = (content) =>
  `<html><head><link rel="preload" href="/es.json" as="fetch"/><link rel="modulepreload" href="/entry.js"/></head><body>${content}<script nonce="n1" type="module" async="">import("/entry.js")</script></body></html>`

const scripts = () => document.querySelectorAll('script[type=module], link')

/** Opens the page, and runs its inline script as a browser would. */
function open(decode) {
  vi.useFakeTimers()
  document.documentElement.innerHTML = putPaintFirst(page(PICTURE), 'n1')
  document.querySelector('img').decode = decode
  const inline = document.querySelector('script:not([type])')
  vi.spyOn(document, 'currentScript', 'get').mockReturnValue(inline)
  new Function(inline.textContent)()
}

// Other files share this document, and Testing Library keeps hold of its first body.
const { head, body } = document

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  document.documentElement.replaceChildren(head, body)
})

test('a page that only its scripts can fill loads them at once', () => {
  const html = page('<div role="status"></div>')
  expect(putPaintFirst(html, 'n1')).toBe(html)
})

test.each([
  ['shows', () => Promise.resolve(), 50],
  ['fails', () => Promise.reject(new Error('Not a picture')), 0],
  ['stalls', () => new Promise(() => {}), 1000],
])('the scripts start, once, when the main picture %s', async (_name, decode, wait) => {
  open(decode)
  expect(scripts()).toHaveLength(0)
  await vi.advanceTimersByTimeAsync(wait)
  expect(scripts()).toHaveLength(3)
  await vi.runAllTimersAsync()
  expect(scripts()).toHaveLength(3)
})
