// A process is recorded as an empty file named after its id and the moment it began. Ids are
// reused, the pair is not, so a record that outlives a kill never points at a stranger.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'

/**
 * @param {number} pid
 * @returns {{ state: string, began: string }}
 */
function inspect(pid) {
  if (process.platform === 'linux') {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    // The program's name, in brackets, may hold spaces. The start time is the 20th field after it.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8')
    return { state: fields[0] ?? '', began: `${boot}${fields[19]}` }
  }
  const env = { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' }
  const line = execFileSync('ps', ['-o', 'state=,lstart=', '-p', String(pid)], { env })
  const [state = '', ...began] = line.toString().trim().split(/\s+/)
  return { state, began: began.join('') }
}

/**
 * @param {number} pid
 * @returns {string | undefined} Nothing for a process that has ended.
 */
function recordName(pid) {
  try {
    const { state, began } = inspect(pid)
    return state.startsWith('Z') ? undefined : `${pid}.${began.replace(/\W/g, '')}`
  } catch {
    return undefined
  }
}

/**
 * @param {string} folder
 * @param {number} pid
 * @returns {() => void} Removes the record.
 */
export function recordProcess(folder, pid) {
  const file = path.join(folder, recordName(pid) ?? `${pid}.ended`)
  mkdirSync(folder, { recursive: true })
  writeFileSync(file, '')
  return () => rmSync(file, { force: true })
}

/**
 * Whether any recorded process still runs. It only reads.
 * @param {string} folder
 * @returns {boolean}
 */
export function hasLivingProcess(folder) {
  const names = existsSync(folder) ? readdirSync(folder) : []
  return names.some((name) => recordName(Number.parseInt(name)) === name)
}

/**
 * The recorded processes that still run. The records of the others are removed.
 * @param {string} folder
 * @returns {number[]}
 */
export function livingProcesses(folder) {
  mkdirSync(folder, { recursive: true })
  return readdirSync(folder).flatMap((name) => {
    const pid = Number.parseInt(name)
    if (recordName(pid) === name) return [pid]
    rmSync(path.join(folder, name), { force: true })
    return []
  })
}
