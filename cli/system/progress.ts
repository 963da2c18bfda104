/** Progress goes to stderr, which leaves stdout to a command's result. */
export function report(line: string): void {
  console.error(line)
}

export function secondsSince(start: number): string {
  return `${((performance.now() - start) / 1000).toFixed(1)} s`
}

export async function step<T>(title: string, work: () => Promise<T>): Promise<T> {
  const start = performance.now()
  report(`· ${title}…`)
  const result = await work()
  report(`✓ ${title} (${secondsSince(start)})`)
  return result
}
