import { once } from 'node:events'
import { createServer } from 'node:http'
import { createRequestHandler } from '@react-router/express'
import type { ServerBuild } from 'react-router'
import { createServer as createVite } from 'vite'
import { readConfig } from './http/config'
import { listen } from './listen'
import { createShopServer } from './shop-server'

const config = readConfig(process.env)

// Hot reload gets a free port of its own, so two shops can run side by side.
const reloadServer = createServer().listen(0, config.host)
await once(reloadServer, 'listening')
const address = reloadServer.address()
const clientPort = typeof address === 'object' ? address?.port : undefined

const vite = await createVite({
  cacheDir: process.env.VITE_CACHE_DIR,
  server: { middlewareMode: true, hmr: { server: reloadServer, clientPort } },
})
const build = (): Promise<ServerBuild> =>
  vite.ssrLoadModule('virtual:react-router/server-build') as Promise<ServerBuild>

listen(
  createShopServer(config, {
    assets: vite.middlewares,
    pages: createRequestHandler({ build }),
    reloads: true,
  }),
  config,
)
