import { fileURLToPath } from 'node:url'
import { readConfig } from './http/config'
import { listen } from './listen'
import { createShopServer } from './shop-server'
import { staticAssets } from './static-assets'

// React picks its fast build from this as it loads, which is why its imports come after.
Object.assign(process.env, { NODE_ENV: 'production' })
const { createRequestHandler } = await import('@react-router/express')

const { createRequestHandler: createRenderer } = await import('react-router')

const inBuild = (path: string): URL => new URL(path, import.meta.url)

const config = readConfig(process.env)
const build = await import(inBuild('server/index.js').href)
const server = createShopServer(config, {
  assets: staticAssets(fileURLToPath(inBuild('client'))),
  pages: createRequestHandler({ build }),
  render: createRenderer(build),
})
listen(server, config)
