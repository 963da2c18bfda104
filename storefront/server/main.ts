import { fileURLToPath } from 'node:url'
import { readConfig } from './http/config'
import { listen } from './listen'
import { createShopServer } from './shop-server'
import { staticAssets } from './static-assets'
import { endIfBlocked } from './watchdog'

// React picks its fast build from this as it loads, which is why its imports come after.
Object.assign(process.env, { NODE_ENV: 'production' })
const { createRequestHandler } = await import('react-router')

const inBuild = (path: string): URL => new URL(path, import.meta.url)

const config = readConfig(process.env)
const build = await import(inBuild('server/index.js').href)
const server = createShopServer(config, {
  assets: staticAssets(fileURLToPath(inBuild('client'))),
  render: createRequestHandler(build),
})
listen(server, config)
if (process.argv.includes('--watchdog')) endIfBlocked()
