import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { mongooseAdapter } from '@payloadcms/db-mongodb'
import { en } from '@payloadcms/translations/languages/en'
import { es } from '@payloadcms/translations/languages/es'
import { DEFAULT_LOCALE } from '@vitrina/shared/i18n/locales'
import { MAX_UPLOAD_BYTES } from '@vitrina/shared/media/picture'
import { buildConfig } from 'payload'
import sharp from 'sharp'
import { closedCollection, closedGlobal, closeInternalCollections } from './access/deny-by-default'
import { fitToRole } from './access/fit-to-role'
import { nobody } from './access/rules'
import { diskStorage } from './features/disk/disk-storage'
import { emailAdapter } from './features/email/email-adapter'
import { PROCESS_NAME } from './features/jobs/abort-orphans'
import { tasks } from './features/jobs/tasks'
import { GRAPHQL_LIMITS } from './features/limits/graphql-cost'
import { mediaStorage } from './features/media/storage'
import { startUp } from './features/setup/start-up'
import { trackTranslations } from './features/translations/track-changes'
import { collections, endpoints, globals } from './registry'
import { richTextEditor } from './fields/rich-text-editor'
import { environment } from './lib/environment'
import { loggerOptions } from './lib/logger'
import { plainerWords } from './lib/plainer-words'
import { flagConflict } from './lib/retry-conflicts'
import { refuseUnreadable } from './lib/unreadable-requests'
import { savedWithoutFallback } from './lib/without-fallback'

const sourceDir = path.dirname(fileURLToPath(import.meta.url))

export default buildConfig({
  secret: environment.secret,
  // The storefront server checks a cookie's origin and passes it on as a header.
  csrf: [environment.publicUrl],
  telemetry: false,
  // Standard output carries a command's events.
  logger: { options: loggerOptions, destination: process.stderr },
  routes: { admin: '/cms' },
  admin: {
    user: 'users',
    avatar: 'default',
    dateFormat: 'd MMM yyyy, HH:mm',
    theme: 'light',
    meta: { titleSuffix: '', defaultOGImageType: 'off', icons: [{ url: '/favicon.svg' }] },
    importMap: { baseDir: sourceDir },
    components: {
      graphics: {
        Icon: '/components/frame/shop-mark#ShopMark',
        Logo: '/components/frame/shop-mark#ShopMark',
      },
      beforeNavLinks: ['/components/frame/navigation#NavStart'],
      afterNavLinks: ['/components/frame/navigation#NavEnd'],
      beforeDashboard: ['/components/frame/welcome#Welcome'],
      views: {
        wording: { Component: '/components/wording/wording-view#WordingView', path: '/wording' },
        translations: { Component: '/components/desk/desk-view#DeskView', path: '/translations' },
      },
    },
  },
  i18n: {
    supportedLanguages: { es, en },
    fallbackLanguage: DEFAULT_LOCALE,
    translations: plainerWords,
  },
  localization: {
    defaultLocale: DEFAULT_LOCALE,
    locales: [
      { code: 'es', label: { es: 'Español', en: 'Spanish' }, fallbackLocale: 'en' },
      { code: 'en', label: { es: 'Inglés', en: 'English' }, fallbackLocale: 'es' },
    ],
  },
  db: mongooseAdapter({
    url: environment.databaseUri,
    autoPluralization: false,
    ensureIndexes: true,
    connectOptions: { serverSelectionTimeoutMS: 10_000, appName: PROCESS_NAME },
  }),
  editor: richTextEditor,
  sharp,
  upload: { limits: { fileSize: MAX_UPLOAD_BYTES } },
  maxDepth: 3,
  graphQL: { disablePlaygroundInProduction: true, maxComplexity: GRAPHQL_LIMITS.cost },
  collections: collections.map(closedCollection).map(fitToRole),
  globals: globals.map(closedGlobal).map(fitToRole).map(savedWithoutFallback),
  endpoints,
  plugins: [mediaStorage, diskStorage, trackTranslations],
  email: emailAdapter(),
  jobs: {
    tasks,
    deleteJobOnComplete: true,
    access: { queue: nobody, run: nobody, cancel: nobody },
  },
  onInit: startUp,
  hooks: { afterError: [flagConflict, refuseUnreadable] },
  typescript: { outputFile: path.join(sourceDir, 'payload-types.ts'), autoGenerate: false },
}).then(closeInternalCollections)
