import { PALETTES } from '@vitrina/shared/content/brand'
import { deriveShades } from '@vitrina/shared/content/shades'
import { expect, it } from 'vitest'
import type { EmailBlock } from './email'
import { renderEmail } from './render-email'

const look = { ...deriveShades(PALETTES.clay), hasSerifHeadings: true, radius: 4 }
const SENDER = { name: 'Luz', url: 'https://tienda.example', details: ['Calle 1'], look }

const render = (blocks: EmailBlock[], subject = 'Hola', sender = SENDER) =>
  renderEmail({ to: 'ana@example.com', locale: 'es', subject, blocks }, sender)

it('keeps text as text in every place that takes it', () => {
  const text = '</script><img src=x onerror=alert(1)>"'
  const fact = { label: text, value: text }
  const { html } = render(
    [
      { type: 'heading', text },
      { type: 'paragraph', text },
      { type: 'note', text },
      { type: 'button', label: text, url: `/${text}` },
      { type: 'facts', facts: [fact] },
      {
        type: 'items',
        items: [{ name: text, detail: text, quantity: 1, amount: text }],
        totals: [fact],
      },
    ],
    text,
    { ...SENDER, name: text, details: [text] },
  )
  expect(html).not.toMatch(/<img|<\/script/)
  expect(html.split('&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;&quot;')).toHaveLength(16)
})

it('keeps line breaks in the body and out of the subject', () => {
  const { subject, html } = render([{ type: 'paragraph', text: 'a\r\nb' }], 'a\r\nBcc: b\u2028c')
  expect(subject).toBe('a Bcc: b c')
  expect(html).toContain('a<br>b')
})

it('links only to web addresses', () => {
  const { html } = render([
    { type: 'button', label: 'Cuenta', url: '/es/account?a=1&b=2' },
    { type: 'button', label: 'Otro', url: 'javascript:alert(1)' },
  ])
  expect(html).toContain('href="https://tienda.example/es/account?a=1&amp;b=2"')
  expect(html).not.toContain('javascript:')
})

it('says the same in plain text', () => {
  const items = [{ name: 'Suéter', detail: 'M', quantity: 2, amount: '$900.00' }]
  const { text } = render([
    { type: 'items', items, totals: [{ label: 'Total', value: '$900.00' }] },
    { type: 'button', label: 'Ver', url: '/orders/1' },
  ])
  expect(text.split('\n\n')).toEqual([
    'Hola',
    '2 × Suéter (M): $900.00',
    'Total: $900.00',
    'Ver:\nhttps://tienda.example/orders/1',
    '-- \nLuz\nCalle 1\nhttps://tienda.example',
  ])
})

it('wears the brand, with no colour of its own', () => {
  const logo = { path: '/logo.png', width: 120, height: 40 }
  const dark = { ...deriveShades(PALETTES.obsidian), hasSerifHeadings: false, radius: 14, logo }
  const blocks: EmailBlock[] = [
    { type: 'heading', text: 'Pedido' },
    { type: 'button', label: 'Ver', url: '/orders' },
    { type: 'facts', facts: [{ label: 'Total', value: '$1' }] },
  ]
  const { html } = render(blocks, 'Hola', { ...SENDER, name: 'Luz "y" Sombra', look: dark })
  expect(html).toContain(
    '<img src="https://tienda.example/logo.png" width="120" height="40" alt="Luz &quot;y&quot; Sombra"',
  )
  expect(html).toMatch(/content="dark".*border-radius:14px/s)
  expect(html).not.toContain('Georgia')
  expect(Object.values(dark.shades)).toEqual(expect.arrayContaining(html.match(/#[\da-f]{6}/gi)))
})
