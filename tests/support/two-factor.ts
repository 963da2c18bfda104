import { TOTP } from 'otpauth'
import { succeed } from './api'

/** What an app would show. A code works once, so a second sign-in takes the next step's. */
export const codeOf = (key, steps = 0) =>
  new TOTP({ secret: key }).generate({ timestamp: Date.now() + steps * 30_000 })

export async function turnOnTwoFactor(person) {
  const currentPassword = person.password
  const { key } = await succeed(person.post('/staff/two-factor/setup', { currentPassword }))
  const code = codeOf(key)
  return { key, code, ...(await succeed(person.post('/staff/two-factor/on', { code }))) }
}
