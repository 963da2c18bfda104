import { accessSync, constants, statSync } from 'node:fs'
import path from 'node:path'

export function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK)
    return statSync(file).isFile()
  } catch {
    return false
  }
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(names: string[], searchPath = process.env.PATH): string | undefined {
  const folders = (searchPath ?? '').split(path.delimiter).filter(Boolean)
  const extension = process.platform === 'win32' ? '.exe' : ''
  return names
    .flatMap((name) => folders.map((folder) => path.resolve(folder, name + extension)))
    .find(isProgram)
}
