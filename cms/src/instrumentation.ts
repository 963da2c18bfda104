const PAUSE_MS = 1000

async function askUntilHealthy(url: string): Promise<void> {
  for (;;) {
    const response = await fetch(url, { cache: 'no-store' }).catch(() => null)
    await response?.body?.cancel()
    if (response?.ok) return
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
  }
}

/**
 * Next calls this as the server starts. Payload, and with it the jobs, would wait for the first
 * request, so this makes one. Importing the config here instead would start Payload from a second
 * copy of every module, whose classes and state the routes don't share.
 */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME !== 'nodejs') return
  const { keepHeapSmall } = await import('./platform/process/keep-heap-small')
  const { drainOnSignal } = await import('./platform/process/stopping')
  keepHeapSmall()
  drainOnSignal()
  void askUntilHealthy(`http://127.0.0.1:${process.env.PORT}/api/health`)
}
