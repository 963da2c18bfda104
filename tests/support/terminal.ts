import { VARIABLES } from '../../cli/settings/variables'

const OF_THIS_RUN = /^(npm_(package|lifecycle|config_local)_|VITEST|(INIT_CWD|NODE_ENV|TEST)$)/

/** A new terminal's: it keeps the user's npm settings, and has nothing of their shop or this run. */
export function terminalEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !(name in VARIABLES) && !OF_THIS_RUN.test(name)),
  )
}
