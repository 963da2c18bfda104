import { expect, test } from 'vitest'
import { hashScripts } from './content-policy'
import { putPaintFirst } from './paint-first'

test('the script that releases the others is allowed, and one dressed like it is not', () => {
  const smuggled = '</template><script>smuggled()</script>'
  const page = `<h1>${smuggled}</h1><script type="module" nonce="n1">go()</script>`
  expect(hashScripts(putPaintFirst(page, 'n1'), 'n1').policy.match(/sha256-/g)).toHaveLength(2)
})

test('a page’s own scripts are allowed by their hash, and no others', () => {
  const { html, policy } = hashScripts(
    `<script>smuggled()</script><script type="module" nonce="n1" async="">alert('Hello, world.');</script>`,
    'n1',
  )
  expect(policy).toContain(
    "; script-src 'self' 'sha256-qznLcsROx4GACP2dm0UCKCzCG+HiZ1guq6ZZDob/Tng='; ",
  )
  expect(html).not.toContain('n1')
})
