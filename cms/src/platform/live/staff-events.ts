import { topicsFor, type LiveTopic } from '@vitrina/shared/people/live-topics'
import { can, type Role } from '@vitrina/shared/people/roles'
import type { Payload, PayloadRequest } from 'payload'
import { findOpenSignIn, signInOf, type SignInKey } from '../access/open-sign-in'
import { endpoint } from '../http/endpoint'
import { inTurn } from '../process/in-turn'
import { registered } from '../registry/module'
import { eventStream, type EventStream } from './event-stream'
import { listenToChanges, type Changed } from './live-feed'

/** A tab that is out of sight has none. The rest is room for lines that died unnoticed. */
const STREAMS_A_PERSON = 20

/** Tells one sign-in what its role may hear, for as long as it lasts. */
async function followShop(payload: Payload, key: SignInKey, stream: EventStream): Promise<void> {
  const { send, end, signal } = stream
  const sources = registered(payload, 'liveSources')
  let role: Role | undefined
  let topics: LiveTopic[] = []
  let expiry: NodeJS.Timeout | undefined
  signal.addEventListener('abort', () => clearTimeout(expiry))

  async function readSignIn(): Promise<void> {
    const open = await findOpenSignIn(payload, key)
    if (signal.aborted) return
    if (!open || !can(open, 'backOffice')) {
      send('ended')
      return end()
    }
    clearTimeout(expiry)
    expiry = setTimeout(checkSignIn, open.endsAt - Date.now())
    if (open.role === role) return
    role = open.role
    topics = topicsFor(open)
    send('ready', { topics })
  }
  // In turn, so that an earlier read never has the last word.
  const checkSignIn = (): Promise<void> => inTurn([`stream:${key.signIn}`], readSignIn).catch(end)

  function hear(changed: Changed): void {
    if (changed.get('users')?.has(key.user)) void checkSignIn()
    for (const { collection, topic } of sources)
      if (topic && changed.has(collection) && topics.includes(topic)) send('change', { topic })
  }

  await listenToChanges(payload, { hear, end }, signal)
  // Again, since it may have ended before the feed began.
  await checkSignIn()
}

function streamStaffEvents(req: PayloadRequest): Promise<Response> {
  const key = signInOf(req)
  const caps = { [`person:${key.user}`]: STREAMS_A_PERSON }
  return eventStream(req, caps, (stream) => followShop(req.payload, key, stream))
}

export const staffEventEndpoints = [
  endpoint({
    method: 'get',
    path: '/staff/events',
    access: 'backOffice',
    handle: streamStaffEvents,
  }),
]
