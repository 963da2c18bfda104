import { client, ownerLogin, succeed, unique, visitor } from './api'

export async function signIn({ email, password }) {
  const { token, user } = await succeed(visitor.post('/users/login', { email, password }))
  return { ...client(token), id: user.id, email, password }
}

let signedInOwner

export function asOwner() {
  return (signedInOwner ??= signIn(ownerLogin))
}

/** A new person with this role, signed in. */
export async function asNew(role) {
  const login = { email: `${unique(role)}@example.com`, password: unique('password-') }
  await succeed((await asOwner()).post('/users', { ...login, role }))
  return signIn(login)
}
