import { shopCatalog } from '@vitrina/shared/i18n/catalogs'
import { beforeAll, expect, test } from 'vitest'
import { shopUrl } from '../support/api'

let html = ''
let head = ''

beforeAll(async () => {
  html = await (await fetch(`${shopUrl}/es/products`)).text()
  head = html.slice(0, html.indexOf('</head>'))
})

test('the head has the rules of every class, and tells Emotion so', () => {
  const names = [...html.matchAll(/class="[^"]*\bcss-(\w+)/g)].map(([, name]) => name)
  const known = /<style data-emotion="css ([^"]+)"><\/style>/.exec(head)![1].split(' ')

  expect(names.length).toBeGreaterThan(50)
  expect(names.filter((name) => !head.includes(`.css-${name}`) || !known.includes(name))).toEqual(
    [],
  )
  expect(head).toMatch(/<style>@layer reset, base, tokens, recipes;.*--chakra-colors-accent:/)
  expect(html.slice(head.length)).not.toContain('data-emotion')
})

test('the scripts and the messages are all held for the first paint, to be asked for at once', () => {
  const [held] = /<template><link rel="preload".*?<\/template>/s.exec(html)!

  for (const file of ['messages-es', 'libraries', 'frame', 'entry.client'])
    expect(held).toContain(`href="/assets/${file}-`)
  expect(html.replace(held, '')).not.toMatch(/\/assets\/[^"]+\.(js|json)"/)
})

test('messages that a page does not show are in a file, which a browser keeps', async () => {
  const unshown = shopCatalog['product.notFoundHint'].es
  const file = await fetch(shopUrl + /\/assets\/messages-[^"]+/.exec(html)![0])

  expect(html).not.toContain(unshown)
  expect(await file.text()).toContain(unshown)
  expect(file.headers.get('cache-control')).toContain('immutable')
})
