import { render } from '@testing-library/react'
import { createMemoryRouter, RouterProvider } from 'react-router-dom'
import { afterEach, expect, test, vi } from 'vitest'
import { LocaleLink } from './locale-link'

afterEach(() => vi.unstubAllEnvs())

function markupOf(to, isServer) {
  vi.stubEnv('SSR', isServer)
  const element = (
    <LocaleLink to={to} preventScrollReset aria-current="page">
      Rebozos
    </LocaleLink>
  )
  const router = createMemoryRouter([{ path: '/en/blog', element }], {
    initialEntries: ['/en/blog'],
  })
  return render(<RouterProvider router={router} />).container.innerHTML
}

test.each([
  ['/', '/en'],
  ['/products?q=a%20b#top', '/en/products?q=a%20b#top'],
  ['?page=2', '/en/blog?page=2'],
])('the server writes a link to %s as the router does in a browser', (to, href) => {
  expect(markupOf(to, true)).toContain(`href="${href}"`)
  expect(markupOf(to, true)).toBe(markupOf(to, false))
})
