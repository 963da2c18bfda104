import path from 'node:path'

export const ROOT = path.resolve(import.meta.dirname, '../..')

/** What every shop run from this checkout shares: MongoDB's program, build stamps and locks. */
export const CACHE = path.join(ROOT, '.cache')
