import type { PushMessage } from '@vitrina/shared/people/push'

// TypeScript can't hold a worker's globals beside a page's, so these name the few that are used.

type Lasting = { waitUntil: (work: Promise<unknown>) => void }

type WorkerEvents = {
  install: Lasting
  activate: Lasting
  fetch: { request: Request; respondWith: (answer: Promise<Response>) => void }
  push: Lasting & { data: { json: () => PushMessage } }
  notificationclick: Lasting & { notification: Notification }
}

type OpenWindow = {
  url: string
  focus: () => Promise<unknown>
  navigate: (path: string) => Promise<unknown>
  postMessage: (path: string, reply: MessagePort[]) => void
}

declare const self: {
  addEventListener: <Name extends keyof WorkerEvents>(
    name: Name,
    listener: (event: WorkerEvents[Name]) => void,
  ) => void
  skipWaiting: () => Promise<void>
  registration: ServiceWorkerRegistration
  clients: {
    claim: () => Promise<void>
    matchAll: (options: { type: 'window' }) => Promise<OpenWindow[]>
    openWindow: (path: string) => Promise<unknown>
  }
}

export type WorkerInput = { offlinePage: string; icon: string; patienceMs: number }

/**
 * The service worker of /admin. It stores nothing, so it can keep neither a private answer nor an
 * old version. It is sent as its source, and can use nothing from outside itself but `input`.
 */
export function runWorker({ offlinePage, icon, patienceMs }: WorkerInput): void {
  self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()))
  self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))

  self.addEventListener('fetch', (event) => {
    const { request } = event
    // A link to a file or to /cms is a navigation too, but out of this scope.
    if (request.mode !== 'navigate') return
    const headers = { 'Content-Type': 'text/html; charset=utf-8' }
    const offline = (): Response => new Response(offlinePage, { status: 503, headers })
    event.respondWith(fetch(request).catch(offline))
  })

  // Safari ends a subscription whose pushes show nothing, so one shows even over an open /admin.
  self.addEventListener('push', (event) => {
    const { title, body, path, tag } = event.data.json()
    event.waitUntil(self.registration.showNotification(title, { body, tag, icon, data: path }))
  })

  /** An open /admin moves there by itself, since only it knows of unsaved work. */
  async function open(path: string): Promise<unknown> {
    const [latest] = await self.clients.matchAll({ type: 'window' })
    if (!latest) return self.clients.openWindow(path)
    await latest.focus().catch(() => undefined)
    const isTaken = await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(true)
      setTimeout(resolve, patienceMs, false)
      latest.postMessage(path, [port2])
    })
    // That window has since gone on to the shop.
    return isTaken || latest.navigate(path)
  }

  self.addEventListener('notificationclick', (event) => {
    event.notification.close()
    event.waitUntil(open(event.notification.data))
  })
}
