import { parseArgs, type ParseArgsConfig } from 'node:util'
import type { Distribution } from '../distribution'
import { Failure } from '../system/failure'

export interface Command {
  help: string
  isServer?: boolean
  /** Gives the exit code. */
  run: (args: string[], distribution?: Distribution) => Promise<number>
}

export function readArguments<T extends ParseArgsConfig>(
  config: T,
): ReturnType<typeof parseArgs<T>> {
  try {
    return parseArgs(config)
  } catch (error) {
    if (!(error instanceof TypeError)) throw error
    throw new Failure(`${error.message.split('. ')[0]}: --help lists what this command takes.`)
  }
}
