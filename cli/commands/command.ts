import { Failure } from '../system/failure'

export interface Command {
  help: string
  isServer?: boolean
  /** Gives the exit code. */
  run: (args: string[], distribution?: Distribution) => Promise<number>
}

/** A Vitrina that is not a clone: an installed package, or a container. */
export interface Distribution {
  /** What people type before a command's name. */
  typedAs: string
  /** Where the server listens, when HOST and PORT don't say. */
  ownUrl?: string
  /** Those that work differently here. */
  commands?: Map<string, Command>
}

const NEED_A_CLONE = ['dev', 'test', 'bench']

export function findCommand(name: string, distribution?: Distribution): Command | undefined {
  if (distribution && NEED_A_CLONE.includes(name)) {
    throw new Failure(`The ${name} command works only in a clone of Vitrina's repository.`)
  }
  return distribution?.commands?.get(name)
}

/** Help and messages are written for a clone, with its npm scripts. */
export function reword(text: string, distribution?: Distribution): string {
  if (!distribution) return text
  return text
    .replace(new RegExp(`^  (${NEED_A_CLONE.join('|')}) .*\n`, 'gm'), '')
    .replace(/npm run vitrina --|npm(?= start)/g, distribution.typedAs)
}
