// Which way imports run inside each package. eslint.config.js has the rules between packages.
import path from 'node:path'

const MODULES = ['settings', 'people', 'catalog', 'content', 'localization', 'sales', 'audience']

/** The folders of each place, lowest first. One imports only those before it. */
const ORDERS = {
  'cms/src': ['platform', 'modules', 'migrations', 'operations', 'editor-ui', 'commands', 'app'],
  'cms/src/modules': MODULES,
  // Here the settings' table comes after sales, since it has rows for each payment method.
  'shared/src': ['i18n', 'platform', ...MODULES.slice(1), 'settings', 'operations'],
  'storefront/src': ['theme', 'lib', 'ui', 'forms', 'shop', 'admin'],
  'storefront/src/shop': ['store', ...MODULES, 'layout', 'routes'],
  'storefront/src/admin': [
    'session',
    'live',
    'ui',
    'app',
    'frame',
    ...MODULES,
    'operations',
    'routes',
  ],
}

/**
 * @param {[string, string[]]} order
 * @returns {import('dependency-cruiser').IForbiddenRuleType[]}
 */
function rulesOf([place, folders]) {
  /** @param {string[]} names */
  const inside = (names) => `^${place}/(${names.join('|')})/`
  return [
    ...folders.slice(0, -1).map((folder, index) => ({
      name: 'against-the-order',
      comment: `${place} runs ${folders.join(' < ')}. Let the higher one register itself, or pass it in.`,
      from: { path: inside([folder]) },
      to: { path: inside(folders.slice(index + 1)) },
    })),
    {
      name: 'outside-the-order',
      comment: `Give this folder its place in the order of ${place}.`,
      from: {},
      to: { path: `^${place}/[^/]+/`, pathNot: inside(folders) },
    },
  ]
}

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
const rules = [
  ...Object.entries(ORDERS).flatMap(rulesOf),
  { name: 'folder-cycle', scope: 'folder', from: {}, to: { circular: true } },

  {
    name: 'reads-the-registry',
    comment: 'It imports every module. Ask for one of its lists with registered().',
    from: { path: '^cms/src/(platform|modules|operations)/' },
    to: { path: '^cms/src/(registry|payload\\.config)\\.ts$' },
  },
  {
    name: 'not-found',
    comment: 'The other rules are blind to an import that they cannot follow.',
    from: {},
    to: { couldNotResolve: true, path: '^(\\.|~/|@vitrina/)' },
  },
]

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    // Tests may reach anything.
    exclude: { path: 'node_modules|\\.test\\.|/testing/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: path.resolve('storefront/tsconfig.json') },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
    skipAnalysisNotInRules: true,
  },
}
