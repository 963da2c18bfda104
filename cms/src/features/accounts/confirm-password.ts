import { AuthenticationError, createLocalReq, type PayloadRequest } from 'payload'
import { invalidField } from '../../lib/refusal'
import { signedInUser } from '../people/find-user'

/** A sign-in whose token is thrown away, so guesses here meet the same rate limit. */
export async function confirmPassword(outer: PayloadRequest, password: string): Promise<void> {
  const { payload, headers, i18n } = outer
  const data = { email: signedInUser(outer).email, password }
  // With no token to guard, no second step is asked for.
  const context = { discardsToken: true }
  const req = await createLocalReq({ context, req: { headers, i18n } }, payload)
  try {
    await payload.login({ collection: 'users', data, req })
  } catch (error) {
    if (!(error instanceof AuthenticationError)) throw error
    throw invalidField('currentPassword', 'account.wrongPassword')
  }
}
