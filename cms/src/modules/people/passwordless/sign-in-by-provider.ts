import { can } from '@vitrina/shared/people/roles'
import { CODE_MINUTES } from '@vitrina/shared/people/sign-in'
import { parseCookies, type PayloadRequest } from 'payload'
import { generateCookie } from 'payload/shared'
import type { User } from '../../../payload-types'
import { inTransaction } from '../../../platform/database/transaction'
import { orNotFound, Refusal } from '../../../platform/http/refusal'
import { rateLimit } from '../../../platform/limits/rate-limit'
import { environment } from '../../../platform/process/environment'
import { findChallenge, openChallenge, spendChallenge } from '../sign-in/challenges'
import { findPasswordSalt, findUser } from '../sign-in/find-user'
import { addIdentity } from '../sign-in/linked-identities'
import { startSignIn } from '../sign-in/open-sign-ins'
import { ownsEmail, readAccount } from '../store/accounts'
import type { ChallengeKinds, Claims } from '../store/challenges'
import { findIdentity } from '../store/identities'
import { readFactor } from '../store/second-factors'
import { findHolder, IdentityRefusal, linkIdentity } from './identities'
import { createShopper } from './new-shopper'
import { connectedProviders, prepareDeparture, readReturn, type Provider } from './openid'

// The journey to an OpenID Connect provider and back, to sign in or to link it.

type Departure = ChallengeKinds['provider']

/** Ties the return to the browser that left, so nobody can finish a journey in another's. */
const COOKIE = 'vitrina-departure'

async function findProvider(req: PayloadRequest, name: string): Promise<Provider | undefined> {
  return (await connectedProviders(req.payload)).find((provider) => provider.name === name)
}

function providerFailed({ payload }: PayloadRequest, err: unknown): never {
  payload.logger.warn({ err, msg: 'An identity provider failed' })
  throw new IdentityRefusal('failed')
}

export async function depart(
  req: PayloadRequest,
  name: string,
  { from, user, asksWho }: Pick<Departure, 'from' | 'user'> & { asksWho: boolean },
): Promise<Response> {
  await rateLimit(req, 'signIn')
  const provider = orNotFound(await findProvider(req, name))
  const { url, ...checks } = await prepareDeparture(provider, asksWho).catch((error: unknown) =>
    providerFailed(req, error),
  )
  const cookie = generateCookie<false>({
    name: COOKIE,
    value: await openChallenge(req, 'provider', { provider: provider.name, ...checks, from, user }),
    path: '/api/shop/account/providers',
    maxAge: CODE_MINUTES * 60,
    ...{ httpOnly: true, sameSite: 'Lax', secure: environment.publicUrl.startsWith('https:') },
    returnCookieAsObject: false,
  })
  return Response.json({ url }, { headers: { 'Set-Cookie': cookie } })
}

/** The account that an identity opens, or would join. Null if it would make a new one. */
export async function accountFor(req: PayloadRequest, claims: Claims): Promise<User | null> {
  const holder = await findHolder(req, claims._id)
  if (!holder && !claims.isVerified) throw new IdentityRefusal('unverified')
  const user = holder ?? (await findUser(req, claims.name))
  if (!user) return null
  const wasUnlinked = (await findIdentity(req, claims._id))?.user === user.id
  const mayEnter = holder || (!wasUnlinked && (await ownsEmail(req, user)))
  // An invitation's role is for whoever opens its link.
  if (!mayEnter || (await readAccount(req, user)).isInvited) throw new IdentityRefusal('notLinked')
  return user
}

/** Only after every step, so that a first step alone links nothing. */
export async function enter(
  req: PayloadRequest,
  known: User | null,
  claims: Claims,
): Promise<Response> {
  const user = known ?? (await createShopper(req, claims.name, claims.fullName))
  if (!(await findHolder(req, claims._id)))
    await addIdentity(req, user, claims, { isNewAccount: !known })
  return startSignIn(req, user.id)
}

function backTo(from: string, news: Record<string, string>, headers = new Headers()): Response {
  const url = new URL(from, environment.publicUrl)
  for (const [name, value] of Object.entries(news)) url.searchParams.set(name, value)
  const cookies = headers.getSetCookie().map((cookie): [string, string] => ['Set-Cookie', cookie])
  return new Response(null, { status: 303, headers: [['Location', url.href], ...cookies] })
}

async function arrive(
  req: PayloadRequest,
  departure: Departure,
  claims: Claims,
): Promise<Response> {
  const { from } = departure
  if (departure.user) {
    if (req.user?.id !== departure.user) throw new IdentityRefusal('expired')
    if (!claims.isVerified) throw new IdentityRefusal('unverified')
    await linkIdentity(req, claims)
    return backTo(from, { linked: claims.provider })
  }
  const user = await accountFor(req, claims)
  const isAdminDoor = new URL(from, environment.publicUrl).pathname.includes('/admin/')
  if (isAdminDoor && !can(user, 'backOffice')) throw new IdentityRefusal('notTeam')
  if (user && (await readFactor(req, user.id))?.isOn) {
    const firstStep = { user: user.id, salt: await findPasswordSalt(req, user.email), claims }
    return backTo(from, { step: await openChallenge(req, 'secondStep', firstStep) })
  }
  return backTo(from, { entered: claims.provider }, (await enter(req, user, claims)).headers)
}

/** A browser opens this, so every outcome leads back to the page that it left. */
export async function comeBack(outer: PayloadRequest, name: string): Promise<Response> {
  const token = parseCookies(outer.headers).get(COOKIE) ?? ''
  const departure = await findChallenge(outer, 'provider', token, { isTry: true })
  try {
    const provider = await findProvider(outer, name)
    const isOurs =
      departure?.provider === name && departure.state === outer.searchParams.get('state')
    if (!departure || !provider || !isOurs) throw new IdentityRefusal('expired')
    if (outer.searchParams.get('error') === 'access_denied') throw new IdentityRefusal('denied')
    const claims = await readReturn(provider, outer.search, departure).catch((error: unknown) =>
      providerFailed(outer, error),
    )
    return await inTransaction(outer, async (req) => {
      await spendChallenge(req, token)
      return arrive(req, departure, claims)
    })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const problem = error instanceof IdentityRefusal ? error.problem : 'expired'
    return backTo(departure?.from ?? '/account', { problem })
  }
}
