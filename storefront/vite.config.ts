import { fileURLToPath } from 'node:url'
import { reactRouter } from '@react-router/dev/vite'
import { defineConfig } from 'vite'
import { compression } from 'vite-plugin-compression2'

const sources = (...paths: string[]): RegExp =>
  new RegExp(`src/(${paths.join('|')})\\.tsx?$`.replaceAll('/', '[\\\\/]'))

// Each takes what it imports with it. A few larger files compress far better than many tiny ones,
// and a browser asks for only six at a time.
const CHUNK_GROUPS = [
  { name: 'libraries', test: /node_modules[\\/](react|react-dom|react-router)[\\/]/ },
  {
    name: 'frame',
    test: sources(
      'lib/(providers|page-meta|use-hydrated|use-url-state)',
      'features/layout/(frame|services)',
      'features/errors/(route-error|load-failure)',
      'features/discovery/(json-ld|breadcrumb-json-ld)',
      'ui/(alert|breadcrumb)',
    ),
  },
  {
    name: 'browsing',
    test: sources(
      'features/catalog/(product-grid|catalog-query|option-tile)',
      'ui/(chips|choice|field|pagination|quantity-stepper|select)',
    ),
  },
  {
    name: 'buying',
    test: sources('features/checkout/use-place-order', 'features/orders/summary-layout'),
  },
]

export default defineConfig({
  plugins: [
    reactRouter(),
    {
      ...compression({ algorithms: ['brotliCompress', 'gzip'] }),
      applyToEnvironment: (environment) => environment.name === 'client',
    },
  ],
  resolve: { alias: { '~': fileURLToPath(new URL('src', import.meta.url)) } },
  build: { reportCompressedSize: false },
  environments: {
    client: { build: { rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } } } },
  },
  // Scanning every route at start avoids a full reload when a page first needs a library.
  optimizeDeps: { entries: ['src/**/*.tsx', '!**/*.test.tsx', '!**/testing/**'] },
})
