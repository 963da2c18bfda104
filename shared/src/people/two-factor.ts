import { z } from 'zod'
import { requiredIdentifier } from '../platform/field-schemas'
import type { PhoneChannel } from './sign-in'

export const codeSchema = z.object({ code: requiredIdentifier(40) })

/** `GET /api/staff/two-factor`. */
export interface TwoFactorStatus {
  isOn: boolean
  recoveryCodesLeft: number
  hasApp: boolean
  /** In E.164. */
  phone: string | null
  /** How a phone can get its codes. None until Twilio is connected. */
  channels: PhoneChannel[]
}

/** The same secret twice: to type, and as an otpauth link. */
export interface TwoFactorSetup {
  key: string
  uri: string
}

export interface RecoveryCodes {
  recoveryCodes: string[]
}
