import { IDENTITY_PROVIDERS } from '@vitrina/shared/people/sign-in'
import { methodsOf } from '@vitrina/shared/sales/payment-methods'
import { hasKeysIn, type ProviderName } from '@vitrina/shared/sales/payment-providers'
import {
  CONNECTION_NAMES,
  isPaymentProvider,
  withoutSecrets,
  type ConnectionList,
  type ConnectionName,
  type ConnectionView,
} from '@vitrina/shared/settings/connections'
import type { Payload, PayloadRequest } from 'payload'
import { returnUrlOf } from '../../modules/people/passwordless/openid'
import { showCodesToday } from '../../modules/people/phones/phone-codes'
import { webhookUrl } from '../../modules/sales/payments/webhooks'
import { openProvider, signsOf } from '../../modules/sales/providers/configured-providers'
import { findUndecided } from '../../modules/sales/store/order-lists'
import { readConnections, type SavedConnection } from '../../platform/connections/saved-connections'
import { databaseOf } from '../../platform/database/connection'
import { environment } from '../../platform/process/environment'

export function isSetByVariables(name: ConnectionName): boolean {
  if (isPaymentProvider(name)) return hasKeysIn(environment.variables, name)
  return name === 'mail' && Boolean(environment.smtpUrl)
}

export async function findOpenOrders(payload: Payload, name: ConnectionName): Promise<number[]> {
  return isPaymentProvider(name) ? findUndecided(payload, methodsOf(name)) : []
}

async function showProvider(
  payload: Payload,
  name: ProviderName,
  saved?: SavedConnection,
): Promise<Pick<ConnectionView, 'isTest' | 'webhook'>> {
  const { isTest, cameAt, refusedAt } = await signsOf(payload, openProvider(name, saved?.values))
  return {
    isTest,
    webhook: {
      url: webhookUrl(name),
      cameAt: cameAt?.toISOString() ?? null,
      refusedAt: refusedAt?.toISOString() ?? null,
    },
  }
}

async function showConnection(
  req: PayloadRequest,
  name: ConnectionName,
  stored?: SavedConnection,
): Promise<ConnectionView> {
  const { payload } = req
  const provider = IDENTITY_PROVIDERS.find((each) => each === name)
  const hasVariables = isSetByVariables(name)
  const saved = hasVariables ? undefined : stored
  return {
    name,
    source: hasVariables ? 'variables' : saved?.values ? 'settings' : null,
    isUnreadable: saved?.values === null,
    values: saved?.values ? withoutSecrets(name, saved.values) : {},
    saved: saved ? { at: saved.at.toISOString(), by: saved.by } : null,
    openOrders: await findOpenOrders(payload, name),
    returnUrl: provider ? returnUrlOf(provider) : null,
    codes: name === 'twilio' ? await showCodesToday(req) : null,
    ...(isPaymentProvider(name)
      ? await showProvider(payload, name, saved)
      : { isTest: false, webhook: null }),
  }
}

/** From the database, since memory may not have a change yet that was made a moment ago. */
export async function showConnections(req: PayloadRequest): Promise<ConnectionList> {
  const saved = await readConnections(databaseOf(req.payload))
  const views = CONNECTION_NAMES.map((name) => showConnection(req, name, saved[name]))
  return { items: await Promise.all(views) }
}
