import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, beforeEach, expect, test } from 'vitest'
import { download } from './download'

const ANSWERS = {
  '/photo': (response) => response.end('photo'),
  '/moved': (response) => response.writeHead(302, { Location: '/photo' }).end(),
  '/by-name': (response) => response.writeHead(302, { Location: `${byName}/photo` }).end(),
  '/loop': (response) => response.writeHead(302, { Location: '/loop' }).end(),
  '/missing': (response) => response.writeHead(404).end(),
  '/endless': (response) => response.write('x'.repeat(2000)),
  '/silent': () => {},
}
let asked = []
const server = createServer(({ url }, response) => {
  asked.push(url)
  ANSWERS[url](response)
}).listen(0, '127.0.0.1')
await once(server, 'listening')
const { port } = server.address()
const origin = `http://127.0.0.1:${port}`
const byName = `http://localhost:${port}`
const isAllowed = (address) => address === '127.0.0.1'

beforeEach(() => {
  asked = []
})
afterAll(() => {
  server.close().closeAllConnections()
})

test('it follows a redirect', async () => {
  expect(String(await download(`${origin}/moved`, { isAllowed }))).toBe('photo')
})

test.each(['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]'])(
  'this machine is never asked as %s',
  async (host) => {
    await expect(download(`http://${host}:${port}/photo`)).rejects.toThrow('private')
    expect(asked).toEqual([])
  },
)

test.each(['/moved', '/by-name'])('the address is checked again after %s', async (path) => {
  const onlyAtFirst = { isAllowed: () => asked.length === 0 }
  await expect(download(origin + path, onlyAtFirst)).rejects.toThrow('private')
  expect(asked).toEqual([path])
})

test.each([
  ['/loop', {}, 'unreachable'],
  ['/missing', {}, 'unreachable'],
  ['/endless', { maxBytes: 1000 }, 'tooLarge'],
  ['/endless', { timeoutMs: 50 }, 'tooSlow'],
  ['/silent', { timeoutMs: 50 }, 'tooSlow'],
])('%s with %o is %s', async (path, limits, reason) => {
  await expect(download(origin + path, { isAllowed, ...limits })).rejects.toThrow(reason)
})

test.each(['blusa.jpg', 'data:image/png;base64,AA=='])('%s is not a link', async (link) => {
  await expect(download(link)).rejects.toThrow('notALink')
})
