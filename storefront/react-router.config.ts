import { readdir, readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { brotliCompressSync } from 'node:zlib'
import type { Config } from '@react-router/dev/config'

/** The list of routes is written after Vite compresses the rest, and every page downloads it. */
const compressRouteList: Config['buildEnd'] = async ({ reactRouterConfig }) => {
  const assets = path.join(reactRouterConfig.buildDirectory, 'client/assets')
  for (const name of await readdir(assets)) {
    const file = path.join(assets, name)
    if (/^manifest-.*\.js$/.test(name))
      await writeFile(`${file}.br`, brotliCompressSync(await readFile(file)))
  }
}

export default {
  appDirectory: 'src',
  // The list of routes is small, and sending it once saves a request before each navigation.
  routeDiscovery: { mode: 'initial' },
  buildEnd: compressRouteList,
  future: {
    v8_middleware: true,
    v8_passThroughRequests: true,
    v8_splitRouteModules: true,
    v8_trailingSlashAwareDataRequests: true,
    v8_viteEnvironmentApi: true,
  },
} satisfies Config
