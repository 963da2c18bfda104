import { spawn } from 'node:child_process'
import type { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { recordProcess } from '../bootstrap/process-records.js'

export interface Program {
  /** What messages call it: "The CMS". */
  name: string
  command: [string, ...string[]]
  cwd: string
  env: NodeJS.ProcessEnv
  onLine?: (line: string, stream: 'stdout' | 'stderr') => void
  /** A folder in which to record the process, for `stopOrphans`. */
  recordIn?: string
}

export interface Child {
  name: string
  pid: number | undefined
  /** Whether it succeeded, once it has ended. */
  ended: Promise<boolean>
  hasEnded: () => boolean
  lastLines: (count: number) => string
  stop: () => Promise<void>
  /** Runs the same program anew, in this one's place in the order of stopping. */
  startAgain: () => Child
}

const KEPT_LINES = 2000
export const STOP_PATIENCE_MS = 20_000

// Descriptor 3 closes when this process dies, even by SIGKILL. The shell left reading it then ends
// the child's whole group, so no server outlives the command.
const TETHER = '(read _ <&3; kill -s TERM -- -$$) >/dev/null 2>&1 & exec "$@" 3<&-'

/** Each child that runs, with its place in the order of starting. */
const running = new Map<Child, number>()
let started = 0
let closing = false

export function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-pid, signal)
  } catch {
    // It has ended already.
  }
}

/** Not readline: on Node 24 it also ends a line at U+2028, which JSON may hold in a string. */
function onEachLine(stream: Readable, take: (line: string) => void): void {
  let open = ''
  stream.setEncoding('utf8')
  stream.on('data', (text: string) => {
    const [more, ...others] = text.split(/\r\n|[\r\n]/)
    open += more
    for (const next of others) {
      take(open)
      open = next
    }
  })
  stream.on('end', () => open && take(open))
}

/** Each child leads its own process group, so Ctrl-C reaches only us and we choose the order. */
export function startChild(program: Program, place = started++): Child {
  if (closing) throw new Error(`${program.name} was not started, because Vitrina is stopping.`)
  const child = spawn('/bin/sh', ['-c', TETHER, 'sh', ...program.command], {
    cwd: program.cwd,
    env: program.env,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  })
  const { pid } = child
  const forget = pid && program.recordIn ? recordProcess(program.recordIn, pid) : undefined
  const lines: string[] = []

  for (const stream of ['stdout', 'stderr'] as const) {
    onEachLine(child[stream], (line) => {
      if (lines.push(line) > KEPT_LINES) lines.shift()
      program.onLine?.(line, stream)
    })
  }
  child.stdin.end()
  child.on('error', (error) => lines.push(error.message))
  child.on('exit', () => child.stdio[3]?.destroy())

  const ended = new Promise<boolean>((resolve) => {
    child.on('close', (code, signal) => {
      if (code !== 0) lines.push(signal ? `Ended by ${signal}.` : `Exit code ${code}.`)
      running.delete(handle)
      forget?.()
      resolve(code === 0)
    })
  })

  const handle: Child = {
    name: program.name,
    pid,
    ended,
    hasEnded: () => !running.has(handle),
    lastLines: (count) => lines.slice(-count).join('\n'),
    stop: async () => {
      for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
        if (!pid || handle.hasEnded()) return
        signalGroup(pid, signal)
        await Promise.race([ended, sleep(STOP_PATIENCE_MS, undefined, { ref: false })])
      }
    },
    startAgain: () => startChild(program, place),
  }
  running.set(handle, place)
  return handle
}

/** Last started, first stopped: the servers finish their requests while the database still runs. */
export async function stopAllChildren(): Promise<void> {
  closing = true
  for (const [child] of [...running].sort(([, a], [, b]) => b - a)) await child.stop()
}
