import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'

/**
 * A hash of these files' names and contents. Dates play no part, so a checkout can't fool it.
 * @param {string} root
 * @param {string[]} files Relative to `root`.
 * @returns {string}
 */
export function fingerprint(root, files) {
  const hash = createHash('sha256')
  for (const file of files.toSorted()) {
    const content = readFileSync(path.join(root, file))
    hash.update(`${file}\0${content.length}\0`).update(content)
  }
  return hash.digest('hex')
}

/**
 * @param {string} file
 * @returns {string | undefined}
 */
export function readIfPresent(file) {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined
}
