// Everything in this folder runs before any package is installed: plain JavaScript, Node's own modules.
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { installPackages } from './install-packages.js'
import { IS_COPY, ROOT } from './paths.js'
import { findHome, isPackage, unpack } from './unpack.js'

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message)
  process.exit(1)
}

/** @returns {Promise<void>} */
async function launchCopy() {
  const copy = await unpack(ROOT, findHome(ROOT, process.cwd())).catch((error) =>
    fail(`Vitrina could not be unpacked (${error.message}).`),
  )
  await import(pathToFileURL(path.join(copy, 'cli/vitrina.js')).href)
}

/**
 * @param {(installedAs?: { typedAs: string }) => Promise<void>} run Called once TypeScript can be loaded.
 * @returns {Promise<void>}
 */
export async function launch(run) {
  if (isPackage(ROOT)) return launchCopy()
  if (!(await installPackages())) {
    fail('The packages could not be installed: check the connection and try again.')
  }
  const { register } = await import('tsx/esm/api')
  register()
  await run(IS_COPY ? { typedAs: 'npx vitrina' } : undefined)
}
