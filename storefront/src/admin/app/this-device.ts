import type { Locale } from '@vitrina/shared/i18n/locales'
import { PUSH_KINDS, type PushKind, type PushStatus } from '@vitrina/shared/people/push'
import { isRecord } from '@vitrina/shared/platform/is-record'
import { timeLimitMs } from '@vitrina/shared/platform/request-limits'
import { createLocalStore } from '~/lib/local-store'
import { staffApi } from '../session/staff-api'

const PUSH_PATH = '/api/staff/push'

/** SWR's key for `readPushHere`. */
export const PUSH_HERE = 'push-here'

export type Obstacle = 'insecure' | 'notInstalled' | 'unsupported' | 'denied'

/** `device` is null unless both this browser and the shop hold the same subscription. */
export type PushHere = { obstacle?: Obstacle; device: PushStatus['device'] }

type Chooser = { id: string; locale: Locale }

/** By person. The shop forgets a device with its sign-in, and this brings it back at the next. */
const choices = createLocalStore<Record<string, unknown>>({
  key: 'vitrina.push-choices.v1',
  empty: {},
  parse: (stored) => (isRecord(stored) ? stored : {}),
})

export function chosenBy(id: string): PushKind[] {
  const stored = choices.get()[id]
  return Array.isArray(stored) ? PUSH_KINDS.filter((kind) => stored.includes(kind)) : []
}

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches

/** An iPad says that it is a Mac, which has no touch screen. */
export const isAppleMobile = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0

function findObstacle(): Obstacle | undefined {
  if (!window.isSecureContext) return 'insecure'
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window))
    return isAppleMobile() && !isInstalled() ? 'notInstalled' : 'unsupported'
  return Notification.permission === 'denied' ? 'denied' : undefined
}

/** Its address names the language of its offline page. */
export function registerWorker(locale: Locale): Promise<ServiceWorkerRegistration> {
  const script = `/admin/service-worker.js?locale=${locale}`
  return navigator.serviceWorker.register(script, { scope: '/admin' })
}

async function findSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration('/admin'))?.pushManager.getSubscription()
}

export async function readPushHere(): Promise<PushHere> {
  const obstacle = findObstacle()
  if (obstacle) return { obstacle, device: null }
  const { device } = await inTurn(() => staffApi<PushStatus>(PUSH_PATH))
  const isAllowed = Notification.permission === 'granted'
  const isHeld = isAllowed && device?.endpoint === (await findSubscription())?.endpoint
  return { device: isHeld ? device : null }
}

/** Two tabs that subscribed at once would each end the other's subscription. */
async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request('vitrina.push', work)
}

async function newSubscription(locale: Locale, key: string): Promise<PushSubscription> {
  const registration = await registerWorker(locale)
  // Not `ready`, which never comes in a tab that began in the shop.
  const worker = registration.installing ?? registration.waiting
  while (worker && !registration.active && worker.state !== 'redundant')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }))
  return registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })
}

/** A browser that can't reach its push service may never answer. */
function timeLimit(): Promise<never> {
  return new Promise((_, reject) => setTimeout(reject, timeLimitMs(), new Error('No subscription')))
}

/** Without `kinds`, it keeps those that the person chose. The browser has given its permission. */
export function subscribe({ id, locale }: Chooser, kinds?: PushKind[]): Promise<void> {
  return inTurn(async () => {
    const { publicKey, device } = await staffApi<PushStatus>(PUSH_PATH)
    let subscription = await findSubscription()
    const isKnown = device && device.endpoint === subscription?.endpoint
    if (isKnown && !kinds && device.locale === locale) return
    if (!isKnown) {
      // One that the shop doesn't know may be dead, someone else's, or made for another key.
      await subscription?.unsubscribe()
      subscription = await Promise.race([newSubscription(locale, publicKey), timeLimit()])
    }
    const body = { subscription, kinds: kinds ?? chosenBy(id), locale }
    await staffApi(PUSH_PATH, { method: 'PUT', body })
    choices.set({ ...choices.get(), [id]: body.kinds })
  })
}

export function unsubscribe({ id }: Chooser): Promise<void> {
  return inTurn(async () => {
    await staffApi(PUSH_PATH, { method: 'DELETE' })
    choices.set({ ...choices.get(), [id]: undefined })
    await (await findSubscription())?.unsubscribe()
  })
}

/** After a new sign-in, a change of language, or a subscription that the browser replaced. */
export async function resumePush(chooser: Chooser): Promise<void> {
  const isWanted = chosenBy(chooser.id).length > 0 && !findObstacle()
  if (isWanted && Notification.permission === 'granted') await subscribe(chooser)
}

export function sendTestPush(): Promise<unknown> {
  return staffApi(`${PUSH_PATH}/test`, { method: 'POST' })
}
