import { succeed, unique, visitor } from './api'
import { waitForEmail } from './mail'
import { signIn } from './people'

export const newEmail = () => `${unique('shopper')}@example.com`

export async function emailedToken(email, subject) {
  const { links } = await waitForEmail(email, subject)
  return new URL(links[0]).searchParams.get('token')
}

/** A customer who signed up and verified their email, signed in. */
export async function asShopper(email = newEmail()) {
  const password = unique('password-')
  await succeed(visitor.post('/shop/account/sign-up', { email }))
  const token = await emailedToken(email, /Confirma/)
  await succeed(visitor.post('/shop/account/verify', { token, name: 'Clienta Prueba', password }))
  return signIn({ email, password })
}
