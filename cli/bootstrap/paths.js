import path from 'node:path'

/** The folder in which an installed Vitrina keeps its working copies: see unpack.js. */
export const COPIES = '.vitrina'

export const ROOT = path.resolve(import.meta.dirname, '../..')

export const IS_COPY = path.basename(path.dirname(ROOT)) === COPIES

/** Where .env and the data are: the clone, or the folder in which the package was installed. */
export const HOME = IS_COPY ? path.resolve(ROOT, '../..') : ROOT

/** What every shop run from one home shares: MongoDB's program, build stamps and locks. */
export const CACHE = path.join(IS_COPY ? path.dirname(ROOT) : ROOT, '.cache')
