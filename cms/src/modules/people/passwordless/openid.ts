import { emailSchema } from '@vitrina/shared/people/contact-schemas'
import { IDENTITY_PROVIDERS, type IdentityProvider } from '@vitrina/shared/people/sign-in'
import type { ConnectionCheck } from '@vitrina/shared/settings/connections'
import * as openid from 'openid-client'
import type { Payload } from 'payload'
import { savedConnections } from '../../../platform/connections/saved-connections'
import { environment } from '../../../platform/process/environment'
import type { ChallengeKinds, Claims } from '../store/challenges'
import { identityId } from '../store/identities'

const TIMEOUT_SECONDS = 10
const GOOGLE = { label: 'Google', issuer: 'https://accounts.google.com' }

export interface Provider {
  name: IdentityProvider
  label: string
  issuer: string
  clientId: string
  clientSecret: string
}

type Checks = Pick<ChallengeKinds['provider'], 'state' | 'nonce' | 'verifier'>

export const returnUrlOf = (name: IdentityProvider): string =>
  `${environment.publicUrl}/api/shop/account/providers/${name}/return`

export function providerOf(name: IdentityProvider, values: Record<string, string>): Provider {
  return { name, ...values, ...(name === 'google' && GOOGLE) } as Provider
}

export async function connectedProviders(payload: Payload): Promise<Provider[]> {
  const saved = await savedConnections(payload)
  return IDENTITY_PROVIDERS.flatMap((name) => {
    const values = saved[name]?.values
    return values ? providerOf(name, values) : []
  })
}

/** The standard's default is Basic, and a provider says if it takes the secret in the body. */
function authenticate(secret: string): openid.ClientAuth {
  return (server, ...request) => {
    const takesBody = server.token_endpoint_auth_methods_supported?.includes('client_secret_post')
    return (takesBody ? openid.ClientSecretPost : openid.ClientSecretBasic)(secret)(
      server,
      ...request,
    )
  }
}

function discover({ issuer, clientId, clientSecret }: Provider): Promise<openid.Configuration> {
  return openid.discovery(new URL(issuer), clientId, undefined, authenticate(clientSecret), {
    timeout: TIMEOUT_SECONDS,
    // The form takes such an issuer only on this machine.
    execute: issuer.startsWith('http:') ? [openid.allowInsecureRequests] : [],
  })
}

/** Google always offers a choice of accounts. Every provider knows how to ask for a new login. */
function promptFor({ name }: Provider, asksWho: boolean): { prompt?: string } {
  if (name === 'google') return { prompt: 'select_account' }
  return asksWho ? { prompt: 'login' } : {}
}

/** Where to send the person, and what their return must match. */
export async function prepareDeparture(
  provider: Provider,
  asksWho: boolean,
): Promise<Checks & { url: string }> {
  const [state, nonce] = [openid.randomState(), openid.randomNonce()]
  const verifier = openid.randomPKCECodeVerifier()
  const { href } = openid.buildAuthorizationUrl(await discover(provider), {
    redirect_uri: returnUrlOf(provider.name),
    scope: 'openid email profile',
    code_challenge: await openid.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    ...{ state, nonce },
    ...promptFor(provider, asksWho),
  })
  return { url: href, state, nonce, verifier }
}

/** Throws unless the provider vouches for this very departure. Its tokens are not kept. */
export async function readReturn(
  provider: Provider,
  query: string,
  { state, nonce, verifier }: Checks,
): Promise<Claims> {
  const config = await discover(provider)
  const returned = Object.assign(new URL(returnUrlOf(provider.name)), { search: query })
  const tokens = await openid.authorizationCodeGrant(config, returned, {
    expectedState: state,
    expectedNonce: nonce,
    pkceCodeVerifier: verifier,
  })
  const token = tokens.claims()
  if (!token) throw new Error('The provider gave no ID token')
  const person = token.email
    ? token
    : await openid.fetchUserInfo(config, tokens.access_token, token.sub)
  const email = emailSchema.safeParse(person.email).data
  return {
    _id: identityId(token.iss, token.sub),
    ...{ provider: provider.name, issuer: provider.issuer, label: provider.label },
    name: email ?? '',
    // Some providers write it as text.
    isVerified: Boolean(email) && String(person.email_verified) === 'true',
    fullName: typeof person.name === 'string' ? person.name.trim().slice(0, 120) : '',
  }
}

/** Offers a code that doesn't exist. A provider objects to wrong keys before it does to the code. */
export async function checkIdentityProvider(provider: Provider): Promise<ConnectionCheck> {
  const config = await discover(provider).catch(() => null)
  if (!config) return { problem: provider.name === 'google' ? 'unreachable' : 'issuer' }
  const refusal: unknown = await openid
    .genericGrantRequest(config, 'authorization_code', {
      code: openid.randomState(),
      code_verifier: openid.randomPKCECodeVerifier(),
      redirect_uri: returnUrlOf(provider.name),
    })
    .catch((error: unknown) => error)
  if (refusal instanceof openid.WWWAuthenticateChallengeError) return { problem: 'keys' }
  if (!(refusal instanceof openid.ResponseBodyError)) return { problem: 'unreachable' }
  const isAboutKeys = refusal.status === 401 || refusal.error.endsWith('_client')
  return isAboutKeys ? { problem: 'keys' } : {}
}
