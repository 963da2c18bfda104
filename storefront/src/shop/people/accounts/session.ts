import { withQuery, type Api } from '~/lib/api'
import { isTemporary } from '~/lib/api-error'
import { forgetShopper, rememberSignIn } from './browser-sign-in'
import { hasUnsavedChanges, syncBasket } from './sync-basket'

export async function signIn(
  api: Api,
  credentials: Record<string, unknown>,
  path = '/api/users/login',
): Promise<void> {
  const { user } = await api<{ user: { id: string } }>(path, { body: credentials })
  rememberSignIn(user.id)
}

/** Any refusal but a temporary one means that the sign-in had already ended. */
function unlessEnded(error: unknown): void {
  if (isTemporary(error)) throw error
}

export async function signOut(api: Api, where: 'here' | 'everywhere'): Promise<void> {
  if (hasUnsavedChanges()) await syncBasket().catch(unlessEnded)
  const path = withQuery('/api/users/logout', { allSessions: where === 'everywhere' })
  const leaving = api(path, { method: 'POST' })
  // An ended sign-in can't end the others, and the shopper must not think that it did.
  await (where === 'here' ? leaving.catch(unlessEnded) : leaving)
  forgetShopper()
}
