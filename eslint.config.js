import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const TESTS = ['**/*.test.{ts,tsx}', '**/*.spec.ts', '**/testing/**', 'tests/**']

const STORES = ['cms/src/**/store.ts', 'cms/src/**/store/*.ts']
/** What stores are built on. */
const DATABASE = 'cms/src/platform/database/*.ts'

/** The ways to the driver through a `Database` handle, or through Payload's adapter. */
const DRIVER_WITHOUT_IMPORT = [
  'CallExpression[callee.property.name=/^(collection|collections|command|dropCollection)$/]',
  'MemberExpression[object.property.name="db"][property.name=/^(client|collections|connection|globals|sessions|versions)$/]',
]
const EXPORTED_HANDLE =
  'ExportNamedDeclaration :function > TSTypeAnnotation.returnType Identifier[name=/^(Collection|Db|\\w+Cursor|ChangeStream)$/]'

/**
 * Imports that reach one of these packages, by name or by climbing into its folder.
 * @param {...string} names
 * @returns {{ regex: string, message: string }}
 */
function packages(...names) {
  const name = `(${names.join('|')})`
  return {
    regex: `^@vitrina/${name}(/|$)|^(\\.\\./)+${name}/(src|server)/`,
    message:
      'Imports run one way, storefront -> shared <- cms, and name shared as @vitrina/shared.',
  }
}

const payload = {
  regex: '^(payload|@payloadcms/[^/]+|next|mongodb)(/|$)',
  message: 'Only the CMS uses Payload and the database. Reach it over HTTP.',
}
const sharedByPath = {
  regex: '^(\\.\\./)+shared/src/',
  message: 'Import it as @vitrina/shared/….',
}
const driver = {
  regex: '^mongodb$|(^|/)database/driver$',
  message: 'Only a store touches the MongoDB driver. Add a function to your module’s store.',
}
const routerCore = {
  regex: '^react-router(/|$)',
  message: 'Import it from react-router-dom.',
}

const lazyImport = {
  selector: 'CallExpression[callee.name="lazy"]',
  message:
    'Import it. A script that fails once, offline or after a deployment, fails until a reload.',
}
const unnotedQuery = {
  selector: [
    'ImportSpecifier[imported.name="useSearchParams"]',
    'MemberExpression[property.name="searchParams"]',
    'ObjectPattern > Property[key.name="searchParams"]',
    'NewExpression[callee.name="URLSearchParams"] Identifier[name="search"]',
  ].join(', '),
  message: 'Read the query with pageQuery or usePageQuery, which tell the cache what a page reads.',
}

/**
 * @param {string[]} files
 * @param {{ regex: string, message: string }[]} patterns
 * @param {string[]} [ignores]
 * @returns {import('eslint').Linter.Config}
 */
function forbid(files, patterns, ignores = []) {
  return { files, ignores, rules: { 'no-restricted-imports': ['error', { patterns }] } }
}

const cmsLimits = [packages('storefront', 'cli'), sharedByPath]
const storefrontLimits = [packages('cms', 'cli'), sharedByPath, payload]

export default defineConfig(
  globalIgnores([
    '.cache/',
    '.data*/',
    'cms/.next/',
    'cms/next-env.d.ts',
    'cms/src/payload-types.ts',
    'cms/src/app/**/importMap.js',
    'storefront/.react-router/',
    'storefront/build/',
    'tests/results/',
  ]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{cms,storefront}/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  forbid(['shared/**'], [packages('cms', 'storefront', 'cli'), payload]),
  forbid(['cms/**'], cmsLimits),
  forbid(['cms/src/**'], [...cmsLimits, driver], [...STORES, DATABASE, ...TESTS]),
  {
    files: ['cms/src/**'],
    ignores: [...STORES, DATABASE, ...TESTS],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...DRIVER_WITHOUT_IMPORT.map((selector) => ({ selector, message: driver.message })),
      ],
    },
  },
  {
    files: STORES,
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: EXPORTED_HANDLE, message: 'A store gives data, not a way to query.' },
      ],
    },
  },
  {
    files: ['storefront/src/**'],
    rules: {
      'no-restricted-syntax': ['error', lazyImport],
    },
  },
  {
    files: ['storefront/src/**'],
    ignores: ['storefront/src/admin/**', 'storefront/src/lib/page-query.ts', ...TESTS],
    rules: { 'no-restricted-syntax': ['error', lazyImport, unnotedQuery] },
  },
  forbid(['cli/**'], [packages('cms', 'storefront'), sharedByPath]),
  forbid(['storefront/**'], storefrontLimits),
  forbid(['storefront/src/**'], [...storefrontLimits, routerCore]),
)
