// Everything in this folder runs before any package is installed: plain JavaScript, Node's own modules.
import { installPackages } from './install-packages.js'

/** @returns {Promise<void>} */
export async function launch() {
  if (!(await installPackages())) {
    console.error('The packages could not be installed: check the connection and try again.')
    process.exit(1)
  }
  const { register } = await import('tsx/esm/api')
  register()
  const { main } = await import('../main')
  await main(process.argv.slice(2))
}
