import type { Config } from '@react-router/dev/config'

export default {
  appDirectory: 'src',
  // The list of routes is small, and sending it once saves a request before each navigation.
  routeDiscovery: { mode: 'initial' },
  future: {
    v8_middleware: true,
    v8_passThroughRequests: true,
    v8_splitRouteModules: true,
    v8_trailingSlashAwareDataRequests: true,
    v8_viteEnvironmentApi: true,
  },
} satisfies Config
