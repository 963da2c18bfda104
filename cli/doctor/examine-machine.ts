import { accessSync, constants, existsSync, readFileSync, statfsSync, statSync } from 'node:fs'
import { totalmem } from 'node:os'
import path from 'node:path'
import { parseEnv } from 'node:util'
import { VARIABLES } from '../settings/variables'
import { failure, ok, warning, type Finding } from './finding'

const GB = 2 ** 30
const READ_BY_OTHERS = /^(COMPOSE|NODE|AWS)_|^TZ$/

function inGigabytes(bytes: number): string {
  return `${(bytes / GB).toFixed(1)} GB`
}

/** The command has refused an older one by now. */
export function examineNode(): Finding {
  return ok('Node', process.versions.node)
}

export function examineMemory(): Finding {
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity)
  if (bytes >= 3 * GB) return ok('Memory', inGigabytes(bytes))
  return warning('Memory', `${inGigabytes(bytes)} may be too little to build: add memory or swap.`)
}

export function judgeSpace(subject: string, folder: string, bytes: number): Finding {
  const free = `${folder} has ${inGigabytes(bytes)} free`
  if (bytes < GB / 2) return failure(subject, `${free}: make room, or writes will fail.`)
  if (bytes < 2 * GB) return warning(subject, `${free}: make room soon.`)
  return ok(subject, free)
}

function nearestExisting(folder: string): string {
  return existsSync(folder) ? folder : nearestExisting(path.dirname(folder))
}

function isWritableFolder(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK | constants.X_OK)
    return statSync(folder).isDirectory()
  } catch {
    return false
  }
}

/** A folder that isn't there yet is judged by the one in which it would be made. */
export function examineFolder(subject: string, variable: string, folder: string): Finding {
  const existing = nearestExisting(folder)
  if (!isWritableFolder(existing)) {
    return failure(
      subject,
      `${existing} is not a folder that can be written to: set ${variable} to one.`,
    )
  }
  const { bavail, bsize } = statfsSync(existing)
  return judgeSpace(subject, folder, bavail * bsize)
}

export function examineEnvFile(file: string): Finding[] {
  if (!existsSync(file)) return []
  const findings = Object.keys(parseEnv(readFileSync(file, 'utf8')))
    .filter((name) => !(name in VARIABLES) && !READ_BY_OTHERS.test(name))
    .map((name) => warning('.env', `Nothing reads ${name}: check its spelling in .env.example.`))
  if (statSync(file).mode & 0o077) {
    findings.push(warning('.env', `Other users can read it: run chmod 600 ${file}`))
  }
  return findings
}
