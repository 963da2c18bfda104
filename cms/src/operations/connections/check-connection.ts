import {
  isPaymentProvider,
  type ConnectionCheck,
  type ConnectionName,
} from '@vitrina/shared/settings/connections'
import type { Payload } from 'payload'
import { checkIdentityProvider, providerOf } from '../../modules/people/passwordless/openid'
import { checkTwilio } from '../../modules/people/phones/twilio-verify'
import { checkProvider, openProvider } from '../../modules/sales/providers/configured-providers'
import { addSigns } from '../../platform/connections/store'
import { orNotFound } from '../../platform/http/refusal'
import { checkMailServer, mailServerOf } from '../../platform/mail/mail-server'

/** A real call that changes nothing, with the variables or else with these values. */
export async function checkConnection(
  payload: Payload,
  name: ConnectionName,
  values?: Record<string, string> | null,
): Promise<ConnectionCheck> {
  if (name === 'mail') return checkMailServer(orNotFound(mailServerOf(values)))
  if (name === 'twilio') return checkTwilio(orNotFound(values))
  if (!isPaymentProvider(name)) return checkIdentityProvider(providerOf(name, orNotFound(values)))
  const connected = orNotFound(openProvider(name, values))
  const check = await checkProvider(connected)
  // Some test keys look like live ones, and only the provider can tell.
  if (!check.problem) await addSigns(payload, connected.fingerprint, { isTest: check.isTest })
  return check
}
