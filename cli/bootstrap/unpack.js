// tsx, Next and Vite don't treat what is under node_modules as source, and npm may empty that folder
// at any time. So an installed Vitrina runs from a copy of itself, beside the shop's data.
import { cpSync, existsSync, readdirSync, renameSync, rmSync } from 'node:fs'
import path from 'node:path'
import { fingerprint } from './fingerprint.js'
import { withLock } from './lock.js'
import { COPIES } from './paths.js'
import { livingProcesses, recordProcess } from './process-records.js'

/** npm never packs pnpm-lock.yaml, so the `prepare` script copies it to this name. */
const PACKED_LOCK = 'packed-lock.yaml'

/**
 * @param {string} root
 * @returns {boolean}
 */
export function isPackage(root) {
  return path.basename(path.dirname(root)) === 'node_modules'
}

/**
 * The folder that the package was installed in. A global one has none, and takes the user's.
 * @param {string} root
 * @param {string} cwd
 * @returns {string}
 */
export function findHome(root, cwd) {
  const project = root.slice(0, root.indexOf('/node_modules/'))
  return `${cwd}/`.startsWith(`${project}/`) ? project : cwd
}

/**
 * @param {string} root
 * @param {string} folder
 * @returns {string[]}
 */
function listFiles(root, folder = '') {
  return readdirSync(path.join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap((entry) => {
      const name = path.join(folder, entry.name)
      return entry.isDirectory() ? listFiles(root, name) : [name]
    })
}

/**
 * Whole or not at all.
 * @param {string} root
 * @param {string[]} files
 * @param {string} copy
 * @returns {void}
 */
function copyFiles(root, files, copy) {
  const part = `${copy}.part`
  rmSync(part, { recursive: true, force: true })
  for (const file of files) cpSync(path.join(root, file), path.join(part, file))
  renameSync(path.join(part, PACKED_LOCK), path.join(part, 'pnpm-lock.yaml'))
  renameSync(part, copy)
}

/**
 * Gives the folder of this version's copy. Those of other versions go once nothing runs from them.
 * @param {string} root
 * @param {string} home
 * @returns {Promise<string>}
 */
export async function unpack(root, home) {
  if (!existsSync(path.join(root, PACKED_LOCK))) {
    throw new Error(`it has no ${PACKED_LOCK}: pack or install it again, without --ignore-scripts`)
  }
  const files = listFiles(root)
  const copies = path.join(home, COPIES)
  const copy = path.join(copies, `app-${fingerprint(root, files).slice(0, 12)}`)

  await withLock(path.join(copies, '.cache', 'locks', 'copies'), async () => {
    if (!existsSync(copy)) copyFiles(root, files, copy)
    recordProcess(path.join(copy, '.users'), process.pid)
    for (const name of readdirSync(copies).filter((name) => name.startsWith('app-'))) {
      const folder = path.join(copies, name)
      const isUnused = livingProcesses(path.join(folder, '.users')).length === 0
      if (isUnused) rmSync(folder, { recursive: true, force: true })
    }
  })
  return copy
}
