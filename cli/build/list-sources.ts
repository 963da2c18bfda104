import { readdirSync, statSync } from 'node:fs'
import path from 'node:path'

const NOT_SOURCE = [
  /(^|\/)(node_modules|testing|\.[^/]+)$/,
  /\.(test|spec)\.tsx?$/,
  /\.(md|tsbuildinfo)$/,
  /(^|\/)(next-env\.d\.ts|vitest\.[^/]+)$/,
  /^storefront\/build$/,
]

/** The files at or under these paths that can change a build: no tests, docs or build output. */
export function listSources(root: string, entries: string[]): string[] {
  return entries
    .filter((entry) => !NOT_SOURCE.some((pattern) => pattern.test(entry)))
    .flatMap((entry) => {
      const file = path.join(root, entry)
      if (!statSync(file).isDirectory()) return [entry]
      const inside = readdirSync(file).map((name) => `${entry}/${name}`)
      return listSources(root, inside)
    })
}
