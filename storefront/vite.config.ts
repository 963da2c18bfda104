import { createHash } from 'node:crypto'
import { fileURLToPath } from 'node:url'
import { reactRouter } from '@react-router/dev/vite'
import type * as Catalogs from '@vitrina/shared/i18n/catalogs'
import type * as Parsing from '@vitrina/shared/i18n/parse-messages'
import { defineConfig, runnerImport, type Plugin } from 'vite'
import { compression } from 'vite-plugin-compression2'

const sources = (...paths: string[]): RegExp =>
  new RegExp(`src/(${paths.join('|')})\\.tsx?$`.replaceAll('/', '[\\\\/]'))

const CHAKRA_LAYOUT = /@chakra-ui[\\/]react[\\/].*[\\/]components[\\/](flex|grid|stack)[\\/]/

// The checkout uses it, and would otherwise load all of `staff` to get it.
const SWR_IMMUTABLE = /swr[\\/]dist[\\/]immutable[\\/]/

// Each takes what it imports with it. A few larger files compress far better than many tiny ones,
// and a browser asks for only six at a time.
const CHUNK_GROUPS = [
  {
    name: 'libraries',
    test: /node_modules[\\/](react|react-dom|react-router|react-router-dom)[\\/]/,
  },
  {
    name: 'frame',
    test: sources(
      'providers',
      'lib/(early/(hydrate-later|inline-script|server-only)|page-meta|use-hydrated|use-url-state)',
      'shop/layout/(frame|route-error)',
      'shop/catalog/product/services',
      'ui/(alert|breadcrumb|breadcrumb-json-ld|json-ld|load-failure)',
    ),
  },
  {
    name: 'browsing',
    test: sources(
      'shop/catalog/browsing/(product-grid|catalog-query)',
      'shop/catalog/product/option-tile',
      'ui/(chips|choice|field|pagination|quantity-stepper|select)',
    ),
  },
  // A product's page uses these, and would otherwise load all of `buying` to get them.
  {
    name: 'layout',
    test: new RegExp(
      `${CHAKRA_LAYOUT.source}|${sources('shop/catalog/product/(monthly-plan|shipping-estimate)').source}`,
    ),
  },
  {
    name: 'text',
    test: sources(
      'lib/use-long-date',
      'platform/rich-text',
      'ui/(given-stars|plain-table|rich-text)',
    ),
  },
  {
    name: 'buying',
    test: new RegExp(
      `${SWR_IMMUTABLE.source}|${
        sources(
          'shop/sales/checkout/(unanswered-order|use-place-order)',
          'shop/sales/cart/use-quote',
          'ui/summary-layout',
        ).source
      }`,
    ),
  },
  // A buyer's order uses these, and would otherwise load all of `staff` to get them.
  { name: 'listening', test: sources('lib/(keep-listening|use-calm-refresh)') },
  // Every page downloads the list of each route's files, so these two also keep that list short.
  {
    name: 'dialogs',
    test: sources(
      'forms/(action-button|form-dialog|use-problem)',
      'ui/(confirm-dialog|copy-rows|dialog-button|drop-zone|guarded-dialog|more-icons|use-copy)',
    ),
  },
  {
    name: 'staff',
    test: sources(
      'admin/(live/live|app/(this-device|use-service-worker))',
      'admin/session/(allowed|return-path|staff-api|use-session|use-sign-out)',
      'admin/ui/(back-link|data-table|failure-title|fold|form-footer|icons|leave-guard)',
      'admin/ui/(list-failure|panel|progress-bar|radio-grid|save-bar|search-box|selection-bar)',
      'admin/ui/(send-failure|show-problem|use-document-change|use-documents|use-list)',
      'admin/ui/(on-paper|use-remembered|waiting)',
      'admin/(frame/(avatar|screens)|people/(customers/use-day|emails/(failed-email-notice|use-failed-emails)))',
      'admin/sales/(batch/use-batch|orders/use-order)',
      '(catalog/stock-status|platform/admin-paths|sales/channels)',
    ),
  },
]

const PREFETCH_IMPORT =
  /(?<=function getKeyedPrefetchLinks[^]{0,250}let mod = )await loadRouteModule\(route, routeModules\)/

/**
 * A prefetch imports the page to read its `links`, and the router reloads when an import fails. So
 * on a weak signal, or after a deployment, touching a link would wipe a form. Only the root has
 * `links`, and the page's scripts are still preloaded.
 */
const prefetchWithoutImport: Plugin = {
  name: 'prefetch-without-import',
  transform: {
    filter: { id: /react-router/, code: 'function getKeyedPrefetchLinks' },
    handler(code) {
      if (!PREFETCH_IMPORT.test(code)) this.error('React Router now prefetches in another way')
      return code.replace(PREFETCH_IMPORT, '{}')
    },
  },
}

async function importShared<Module>(path: string): Promise<Module> {
  const file = fileURLToPath(new URL(`../shared/src/${path}.ts`, import.meta.url))
  return (await runnerImport<Module>(file)).module
}

type MessageFile = { locale: string; fileName: string; source: string }

async function listMessageFiles(): Promise<MessageFile[]> {
  const { everyPageCatalog } = await importShared<typeof Catalogs>('i18n/catalogs')
  const { parseCatalog } = await importShared<typeof Parsing>('i18n/parse-messages')
  return Object.entries(parseCatalog(everyPageCatalog)).map(([locale, messages]) => {
    const source = JSON.stringify(messages)
    const hash = createHash('sha256').update(source).digest('hex').slice(0, 8)
    return { locale, source, fileName: `assets/messages-${locale}-${hash}.json` }
  })
}

let listed: Promise<MessageFile[]> | undefined
const messageFileList = (): Promise<MessageFile[]> => (listed ??= listMessageFiles())

/** The shop's messages weigh as much as the rest of a page. In a file, a browser gets them once. */
const messageFiles: Plugin = {
  name: 'message-files',
  apply: 'build',
  async config() {
    const files = await messageFileList()
    const paths = Object.fromEntries(files.map(({ locale, fileName }) => [locale, `/${fileName}`]))
    return { define: { 'import.meta.env.MESSAGE_FILES': JSON.stringify(paths) } }
  },
  async buildStart() {
    if (this.environment.name !== 'client') return
    for (const { fileName, source } of await messageFileList())
      this.emitFile({ type: 'asset', fileName, source })
  },
}

/** Every message reaches a browser already parsed. */
const withoutMessageParser: Plugin = {
  name: 'without-message-parser',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: (environment) => environment.name === 'client',
  resolveId: {
    filter: { id: /^@formatjs\/icu-messageformat-parser$/ },
    handler(id, importer) {
      return this.resolve(`${id}/no-parser.js`, importer)
    },
  },
}

/** Bundled, they lose their unused parts and their many slow reads of `process.env`. */
const bundledForServer: Plugin = {
  name: 'bundled-for-server',
  apply: 'build',
  config: () => ({
    ssr: { noExternal: [/^@(chakra-ui|emotion|formatjs)\//, /intl/, 'swr'] },
    environments: {
      ssr: { keepProcessEnv: true, define: { 'process.env.NODE_ENV': '"production"' } },
    },
  }),
}

export default defineConfig({
  plugins: [
    reactRouter(),
    prefetchWithoutImport,
    messageFiles,
    bundledForServer,
    withoutMessageParser,
    {
      ...compression({
        algorithms: ['brotliCompress', 'gzip'],
        include: /\.(css|js|json|svg|wasm)$/,
      }),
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
