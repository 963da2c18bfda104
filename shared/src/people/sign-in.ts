/** How long a sign-in lasts from its last refresh. */
export const SIGN_IN_SECONDS = 7 * 24 * 60 * 60

/** How long a code works, and how long a sign-in that was begun may take. */
export const CODE_MINUTES = 10

/** The connections that speak OpenID Connect. */
export const IDENTITY_PROVIDERS = ['google', 'oidc'] as const
export type IdentityProvider = (typeof IDENTITY_PROVIDERS)[number]

export const PHONE_CHANNELS = ['whatsapp', 'sms'] as const
export type PhoneChannel = (typeof PHONE_CHANNELS)[number]
export type CodeChannel = 'email' | PhoneChannel

/** `GET /api/shop/account/ways`: what the shop offers besides a password. */
export interface SignInOptions {
  providers: { name: IdentityProvider; label: string }[]
  channels: CodeChannel[]
}

/** Names a code that was asked for. Only its holder can try that code, or use up its tries. */
export interface ChallengeAnswer {
  challenge: string
}

/** `GET /api/shop/account/second-step/{challenge}`. */
export interface SecondStepView {
  /** Whose it is, since it may be found waiting on a shared device. */
  email: string
  hasApp: boolean
  /** The last digits of the phone that can get a code. */
  phoneEnding: string | null
  channels: PhoneChannel[]
}

/** Why a person came back from a provider without signing in or linking. */
export const IDENTITY_PROBLEMS = [
  'expired',
  'denied',
  'failed',
  'unverified',
  'notLinked',
  'notTeam',
  'taken',
] as const
export type IdentityProblem = (typeof IDENTITY_PROBLEMS)[number]

export interface IdentityView {
  id: string
  provider: IdentityProvider | 'phone'
  /** The provider's name. Empty for a phone. */
  label: string
  /** Its email, or the phone in E.164. */
  name: string
  linkedAt: string
  /** False while its service is not connected. */
  works: boolean
}

export interface OpenSignIn {
  id: string
  /** Empty where the browser didn't say. */
  browser: string
  system: string
  startedAt: string
  isThis: boolean
}

/** `GET /api/shop/account/security`, and the answer to each change of it. */
export interface SecurityView {
  hasPassword: boolean
  /** Someone without a password confirms a change by having just signed in. */
  mustSignInAgain: boolean
  /** Those that this person could use. */
  options: SignInOptions
  identities: IdentityView[]
  /** This one first, then the newest. */
  signIns: OpenSignIn[]
}
