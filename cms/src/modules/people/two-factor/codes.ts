import { createHash } from 'node:crypto'
import { stripInvisible } from '@vitrina/shared/platform/strip-invisible'
import { Secret, TOTP } from 'otpauth'

const RECOVERY_CODES = 10
/** Sixteen letters: too many to find from a stolen hash. */
const RECOVERY_BYTES = 10
const KEY = /^[A-Z2-7]{32}$/

/** People copy codes with their spaces and dashes, and type them in either case. */
const tidy = (code: string): string => stripInvisible(code).replace(/[\s-]/g, '').toUpperCase()

export const isSixDigits = (code: string): boolean => /^\d{6}$/.test(tidy(code))

export const newKey = (): string => new Secret({ size: 20 }).base32

export function keyUri(key: string, issuer: string, label: string): string {
  return new TOTP({ secret: key, issuer: issuer.replaceAll(':', ' '), label }).toString()
}

/** The time step that an app's code is for, if it is this one or a neighbour. */
export function stepOfCode(key: string, code: string, timestamp = Date.now()): number | null {
  const token = tidy(code)
  // After PAYLOAD_SECRET changes, a key decrypts to noise. Recovery codes still work then.
  if (!KEY.test(key) || !isSixDigits(token)) return null
  const totp = new TOTP({ secret: key })
  const drift = totp.validate({ token, timestamp, window: 1 })
  return drift === null ? null : totp.counter({ timestamp }) + drift
}

export function newRecoveryCodes(): string[] {
  return Array.from({ length: RECOVERY_CODES }, () =>
    new Secret({ size: RECOVERY_BYTES }).base32.toLowerCase().replace(/.{4}(?!$)/g, '$&-'),
  )
}

export function hashRecoveryCode(code: string): string {
  return createHash('sha256').update(tidy(code)).digest('hex')
}
