import { report } from './progress'

const WIDTH = 24
const LOG_EVERY_MS = 3000

export interface ProgressBar {
  show: (title: string, done: number, total: number) => void
  clear: () => void
}

/** A bar that redraws itself on a terminal. A log gets a line now and then instead. */
export function progressBar(): ProgressBar {
  const { stderr } = process
  let lastLine = performance.now()
  function clear(): void {
    if (!stderr.isTTY) return
    stderr.cursorTo(0)
    stderr.clearLine(0)
  }
  function show(title: string, done: number, total: number): void {
    if (stderr.isTTY) {
      const bar = '█'.repeat(Math.round((WIDTH * done) / total)).padEnd(WIDTH, '░')
      clear()
      stderr.write(`  ${title} ${bar} ${done}/${total}`)
    } else if (performance.now() - lastLine >= LOG_EVERY_MS) {
      lastLine = performance.now()
      report(`  ${title}: ${done}/${total}`)
    }
  }
  return { show, clear }
}
