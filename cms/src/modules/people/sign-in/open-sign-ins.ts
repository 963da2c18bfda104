import type { OpenSignIn } from '@vitrina/shared/people/sign-in'
import { MINUTE_MS } from '@vitrina/shared/platform/durations'
import Bowser from 'bowser'
import { jwtVerify } from 'jose'
import {
  extractJWT,
  getFieldsToSign,
  jwtSign,
  type CollectionAfterLoginHook,
  type PayloadRequest,
} from 'payload'
import { addSessionToUser, generatePayloadCookie } from 'payload/shared'
import type { User } from '../../../payload-types'
import { signInIdOf } from '../../../platform/database/payload-internals'
import { requireTransaction } from '../../../platform/database/transaction'
import { orNotFound } from '../../../platform/http/refusal'
import { addDevice, deleteDevices, findDevices } from '../store/devices'

/** For so long, a sign-in stands in for the password of someone who has none. */
const RECENT_MS = 15 * MINUTE_MS

/** The user's newest sign-in is the one that this request has just begun. */
async function noteDevice(req: PayloadRequest, { id, sessions }: User): Promise<void> {
  const open = (sessions ?? []).map((session) => session.id)
  const { browser, os } = Bowser.parse(req.headers.get('User-Agent')?.slice(0, 500) || ' ')
  await deleteDevices(req, id, { except: open })
  await addDevice(req, {
    _id: orNotFound(open.at(-1)),
    user: id,
    // Of one that it doesn't know, the library repeats whatever the client called itself.
    browser: Object.values(Bowser.BROWSER_MAP).find((name) => name === browser.name) ?? '',
    system: os.name ?? '',
  })
}

export const noteDeviceAfterPassword: CollectionAfterLoginHook<User> = async ({ req, user }) => {
  if (!req.context.discardsToken) await noteDevice(req, user)
  return user
}

/** What Payload does after a right password. The caller has checked every step. */
export async function startSignIn(req: PayloadRequest, userId: string): Promise<Response> {
  // Payload writes the whole user back, so a change made meanwhile must conflict with it.
  requireTransaction(req)
  const { payload } = req
  const collectionConfig = payload.collections.users.config
  const where = { id: { equals: userId } }
  const user = orNotFound(await payload.db.findOne<User>({ collection: 'users', where, req }))
  const { sid } = await addSessionToUser({ collectionConfig, payload, req, user })
  await noteDevice(req, user)

  const { id, email, name, role } = user
  const { token, exp } = await jwtSign({
    fieldsToSign: getFieldsToSign({ collectionConfig, email, sid, user }),
    secret: payload.secret,
    tokenExpiration: collectionConfig.auth.tokenExpiration,
  })
  const cookie = generatePayloadCookie({
    collectionAuthConfig: collectionConfig.auth,
    cookiePrefix: payload.config.cookiePrefix,
    token,
  })
  const answer = { user: { id, email, name, role }, token, exp }
  return Response.json(answer, { headers: { 'Set-Cookie': cookie } })
}

export async function listSignIns(req: PayloadRequest, user: User): Promise<OpenSignIn[]> {
  // The request's user is as it was before any sign-in that this request has ended.
  const { sessions } = await req.payload.findByID({ collection: 'users', id: user.id, req })
  const devices = await findDevices(req, user.id)
  return (sessions ?? [])
    .filter(({ expiresAt }) => new Date(expiresAt) > new Date())
    .map(({ id, createdAt, expiresAt }) => {
      const { browser = '', system = '' } = devices.find(({ _id }) => _id === id) ?? {}
      const startedAt = new Date(createdAt ?? expiresAt).toISOString()
      return { id, browser, system, startedAt, isThis: id === signInIdOf(user) }
    })
    .toReversed()
    .toSorted((a, b) => Number(b.isThis) - Number(a.isThis))
}

export function hasJustSignedIn(user: User): boolean {
  const startedAt = user.sessions?.find(({ id }) => id === signInIdOf(user))?.createdAt
  return Date.now() - new Date(startedAt ?? 0).getTime() < RECENT_MS
}

/** Whom the shop gave the request's token to, even if that sign-in has ended. It grants nothing. */
export async function findTokenHolder(req: PayloadRequest): Promise<User | null> {
  const token = extractJWT(req)
  const secret = new TextEncoder().encode(req.payload.secret)
  const signed = token ? await jwtVerify(token, secret).catch(() => null) : null
  const id = signed?.payload.id
  if (typeof id !== 'string') return null
  return req.payload.findByID({ collection: 'users', id, disableErrors: true, req })
}
