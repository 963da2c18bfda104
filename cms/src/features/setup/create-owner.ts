import type { Payload } from 'payload'
import { generatePassword } from '../accounts/generate-password'

interface Credentials {
  email: string
  password?: string
}

/** Makes the first owner, and gives the password if it had to be generated. Null if there is one. */
export async function createOwner(
  payload: Payload,
  given: Partial<Credentials>,
): Promise<Credentials | null> {
  const owners = await payload.count({ collection: 'users', where: { role: { equals: 'admin' } } })
  if (owners.totalDocs > 0) return null

  const email = given.email || 'owner@example.com'
  const password = given.password || generatePassword()
  await payload.create({ collection: 'users', data: { email, password, role: 'admin' } })
  return given.password ? { email } : { email, password }
}
