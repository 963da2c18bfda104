import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { mongooseAdapter } from '@payloadcms/db-mongodb'
import { getTranslation } from '@payloadcms/translations'
import { en } from '@payloadcms/translations/languages/en'
import { es } from '@payloadcms/translations/languages/es'
import { DEFAULT_LOCALE } from '@vitrina/shared/i18n/locales'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import { MAX_UPLOAD_BYTES } from '@vitrina/shared/platform/picture'
import { buildConfig } from 'payload'
import sharp from 'sharp'
import { fitForEditors } from './editor-ui/config/fit-for-editors'
import { withPlainerWords } from './editor-ui/config/plainer-words'
import { DATE_FORMAT } from './editor-ui/dates/shop-time'
import { startUp } from './operations/setup/start-up'
import {
  closedCollection,
  closedGlobal,
  closeInternalCollections,
} from './platform/access/deny-by-default'
import { fitToRole } from './platform/access/fit-to-role'
import { nobody } from './platform/access/rules'
import { PROCESS_NAME } from './platform/database/abort-orphans'
import { richTextEditor } from './platform/fields/rich-text-editor'
import { savedWithoutFallback } from './platform/fields/without-fallback'
import { createOnce } from './platform/http/once'
import { addRetryAfter } from './platform/http/retry-after'
import { flagConflict } from './platform/http/retry-conflicts'
import { refuseUnreadable } from './platform/http/unreadable-requests'
import { GRAPHQL_LIMITS } from './platform/limits/graphql-cost'
import { loggerOptions } from './platform/log/logger'
import { emailAdapter } from './platform/mail/mailbox'
import { environment } from './platform/process/environment'
import { listedBy } from './platform/registry/module'
import { collections, globals, modules } from './registry'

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
    dateFormat: DATE_FORMAT,
    theme: 'light',
    meta: { titleSuffix: '', defaultOGImageType: 'off', icons: [{ url: '/favicon.svg' }] },
    importMap: { baseDir: sourceDir },
    components: {
      graphics: {
        Icon: '/editor-ui/frame/shop-mark#ShopMark',
        Logo: '/editor-ui/frame/shop-mark#ShopMark',
      },
      beforeNavLinks: ['/editor-ui/frame/navigation#NavStart'],
      afterNavLinks: ['/editor-ui/frame/navigation#NavEnd'],
      beforeDashboard: ['/editor-ui/frame/welcome#Welcome'],
      providers: [
        '/editor-ui/dates/shop-time-provider#ShopTimeProvider',
        '/editor-ui/languages/copy-provider#CopyProvider',
        '/editor-ui/fields/no-stale-check#NoStaleCheck',
        '/editor-ui/fields/latest-sighting#LatestSighting',
        {
          path: '/editor-ui/frame/weak-signal#PatientSaves',
          clientProps: { unanswered: bothTexts('refusal.unavailable') },
        },
      ],
      views: {
        wording: { Component: '/editor-ui/wording/wording-view#WordingView', path: '/wording' },
        translations: { Component: '/editor-ui/desk/desk-view#DeskView', path: '/translations' },
      },
    },
  },
  i18n: {
    supportedLanguages: { es, en },
    fallbackLanguage: DEFAULT_LOCALE,
  },
  localization: {
    defaultLocale: DEFAULT_LOCALE,
    locales: [
      { code: 'es', label: { es: 'Español', en: 'Spanish' }, fallbackLocale: 'en' },
      { code: 'en', label: { es: 'Inglés', en: 'English' }, fallbackLocale: 'es' },
    ],
    // Beside a field's label, Payload shows the code of a language whose name isn't a plain string.
    filterAvailableLocales: ({ locales, req }) =>
      locales.map((locale) => ({ ...locale, label: getTranslation(locale.label, req.i18n) })),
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
  endpoints: listedBy(modules, 'endpoints'),
  plugins: [...listedBy(modules, 'plugins'), fitForEditors],
  custom: { modules },
  email: emailAdapter,
  jobs: {
    tasks: listedBy(modules, 'tasks'),
    deleteJobOnComplete: true,
    access: { queue: nobody, run: nobody, cancel: nobody },
  },
  onInit: startUp,
  hooks: { afterError: [flagConflict, refuseUnreadable, addRetryAfter] },
  typescript: { outputFile: path.join(sourceDir, 'payload-types.ts'), autoGenerate: false },
})
  .then(closeInternalCollections)
  .then(createOnce)
  .then(withPlainerWords)
