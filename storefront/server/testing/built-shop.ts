import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { afterAll, vi } from 'vitest'
import { pageQuery } from '../../src/lib/page-query'
import type { PageRequest } from '../../src/lib/page-request'
import { readConfig } from '../http/config'
import { createShopServer } from '../shop-server'

const cleanups: (() => unknown)[] = []
afterAll(() => cleanups.forEach((cleanUp) => cleanUp()))

async function start(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  cleanups.push(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

/** Holds whoever passes while it is shut. */
function gate() {
  let opened = Promise.resolve()
  let open = () => {}
  return {
    pass: () => opened,
    shut: () => void (opened = new Promise((resolve) => (open = resolve))),
    open: () => open(),
  }
}

/** Its public answers read `page`, and say which `version` of the shop they show. */
function fakeCms() {
  const feeds = new Set<ServerResponse>()
  const cms = {
    version: 1,
    /** Every request but those that follow the CMS itself. */
    asked: [] as string[],
    /** The event streams that are open. */
    streams: new Set<ServerResponse>(),
    /** Shut, the CMS is frozen. */
    life: gate(),
    /** Shut, it is only slow: its feed and its checkout go on. */
    work: gate(),
    /** What the feed will say before the next mark. */
    untold: [] as string[],
    tell: (line: string) =>
      cms.life.pass().then(() => feeds.forEach((feed) => feed.write(`${line}\n`))),
    server: createServer(answer),
  }

  async function answer({ url = '', method, headers }: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams } = new URL(url, 'http://cms')
    const json = (body: object) => response.end(JSON.stringify(body))
    const isOwn = /^\/api\/(internal|health|users\/me)/.test(url)
    if (!isOwn) cms.asked.push(url)
    await cms.life.pass()

    if (searchParams.has('mark')) {
      for (const line of [...cms.untold.splice(0), `mark:${searchParams.get('mark')}`])
        await cms.tell(line)
      return response.writeHead(204).end()
    }
    if (pathname === '/api/internal/changes') return feeds.add(response)
    if (pathname.endsWith('/events')) {
      cms.streams.add(response.on('close', () => cms.streams.delete(response)))
      return response.writeHead(200, { 'content-type': 'text/event-stream' }).write('event: ready')
    }
    if (pathname === '/api/users/me')
      return json({ user: headers.authorization === 'JWT staff' ? { role: 'staff' } : null })
    if (!isOwn && !/quote|site/.test(url)) await cms.work.pass()

    if (pathname === '/api/unwell') response.statusCode = 503
    if (pathname.startsWith('/api/media/file/'))
      response.writeHead(200, { 'content-type': 'image/webp' })
    if (method === 'GET' && pathname.startsWith('/api/shop/')) {
      response.setHeader('cache-tags', `all ${pathname}`)
      if (pathname !== '/api/shop/about') response.setHeader('cache-query', 'page')
    }
    json({ url, version: cms.version, authorization: headers.authorization })
  }

  const pulse = setInterval(() => cms.tell(''), 50)
  cleanups.push(() => clearInterval(pulse))
  return cms
}

/** A product's page reads its product and `size`. Any other reads the site alone. */
async function renderPage(request: PageRequest) {
  const { pathname, search } = new URL(request.url)
  const id = /\/products\/(\d+)/.exec(pathname)?.[1]
  const source = new URL(id ? `/api/shop/products/${id}` : '/api/shop/site', request.url)
  const loaded = await request.fetchPublic?.(source).catch(() => null)
  if (!loaded?.ok) return new Response('failed', { status: 503 })
  const size = id && pageQuery(request).get('size')
  const all = pathname === '/echo' ? String(pageQuery(request)) : undefined
  return Response.json({ version: (await loaded.json()).version, size, all, search })
}

/** The server as it is built, with its cache and queues, before a stand-in for the CMS. */
export async function startBuiltShop(variables = {}) {
  const cms = fakeCms()
  const render = vi.fn(renderPage)
  const config = readConfig({ CMS_URL: await start(cms.server), ...variables })
  const url = await start(createShopServer(config, { assets: (_, __, next) => next(), render }))

  async function ask(path: string, options?: RequestInit) {
    const response = await fetch(url + path, options)
    const { status, headers } = response
    const text = await response.text()
    const body = text.startsWith('{') ? JSON.parse(text) : text
    return { status, headers, body, isHit: Boolean(headers.get('cache-status')?.includes('hit')) }
  }
  await vi.waitUntil(async () => (await ask('/api/shop/site')).isHit, { timeout: 20_000 })
  cms.asked.length = 0
  return { cms, render, ask, url }
}
