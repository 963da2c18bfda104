import { isRecord } from '@vitrina/shared/platform/is-record'
import { createLocalStore } from '~/lib/local-store'

export type SignIn = {
  accountId: string
  /** Tells a late answer for an earlier sign-in from one for this. */
  signInId: string
  /** The basket as last agreed with the shop. Null until the merge has been answered. */
  agreed: unknown
}

function parse(stored: unknown): SignIn | null {
  if (!isRecord(stored)) return null
  const { accountId, signInId, agreed = null } = stored
  const isWhole = typeof accountId === 'string' && typeof signInId === 'string'
  return isWhole ? { accountId, signInId, agreed } : null
}

/** Scripts can't read the cookie, so this says whether the shop is worth asking. It grants nothing. */
export const signInStore = createLocalStore({ key: 'vitrina.sign-in', empty: null, parse })
