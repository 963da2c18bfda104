import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const TESTS = ['**/*.test.{ts,tsx}', '**/*.spec.ts', '**/testing/**', 'tests/**']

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
const staffScreens = {
  regex: '(^|/)admin(/|$)',
  message: 'Shop code never imports admin/, or shoppers would download the staff screens.',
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
  forbid(['cms/**'], [packages('storefront', 'cli'), sharedByPath]),
  forbid(['cli/**'], [packages('cms', 'storefront'), sharedByPath]),
  forbid(['storefront/**'], storefrontLimits),
  forbid(
    ['storefront/src/**'],
    [...storefrontLimits, staffScreens],
    ['**/admin/**', 'storefront/src/routes/admin*', 'storefront/src/routes.ts', ...TESTS],
  ),
)
