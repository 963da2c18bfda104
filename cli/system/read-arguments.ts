import { parseArgs, type ParseArgsConfig } from 'node:util'
import { Failure } from './failure'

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
