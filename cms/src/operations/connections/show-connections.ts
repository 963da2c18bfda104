import { methodsOf } from '@vitrina/shared/sales/payment-methods'
import { hasKeysIn, type ProviderName } from '@vitrina/shared/sales/payment-providers'
import {
  CONNECTION_NAMES,
  withoutSecrets,
  type ConnectionList,
  type ConnectionName,
  type ConnectionView,
} from '@vitrina/shared/settings/connections'
import type { Payload } from 'payload'
import { webhookUrl } from '../../modules/sales/payments/webhooks'
import { hasTestKeys, openProvider } from '../../modules/sales/providers/configured-providers'
import { findUndecided } from '../../modules/sales/store/order-lists'
import { readConnections, type SavedConnection } from '../../platform/connections/saved-connections'
import { findSigns } from '../../platform/connections/store'
import { databaseOf } from '../../platform/database/connection'
import { environment } from '../../platform/process/environment'

export function isSetByVariables(name: ConnectionName): boolean {
  return name === 'mail' ? Boolean(environment.smtpUrl) : hasKeysIn(environment.variables, name)
}

export async function findOpenOrders(payload: Payload, name: ConnectionName): Promise<number[]> {
  return name === 'mail' ? [] : findUndecided(payload, methodsOf(name))
}

async function showProvider(
  payload: Payload,
  name: ProviderName,
  saved?: SavedConnection,
): Promise<Pick<ConnectionView, 'isTest' | 'webhook'>> {
  const connected = openProvider(name, saved?.values)
  const { cameAt, refusedAt } = connected ? await findSigns(payload, connected.fingerprint) : {}
  return {
    isTest: await hasTestKeys(payload, connected),
    webhook: {
      url: webhookUrl(name),
      cameAt: cameAt?.toISOString() ?? null,
      refusedAt: refusedAt?.toISOString() ?? null,
    },
  }
}

async function showConnection(
  payload: Payload,
  name: ConnectionName,
  stored?: SavedConnection,
): Promise<ConnectionView> {
  const hasVariables = isSetByVariables(name)
  const saved = hasVariables ? undefined : stored
  return {
    name,
    source: hasVariables ? 'variables' : saved?.values ? 'settings' : null,
    isUnreadable: saved?.values === null,
    values: saved?.values ? withoutSecrets(name, saved.values) : {},
    saved: saved ? { at: saved.at.toISOString(), by: saved.by } : null,
    openOrders: await findOpenOrders(payload, name),
    ...(name === 'mail'
      ? { isTest: false, webhook: null }
      : await showProvider(payload, name, saved)),
  }
}

/** From the database, since memory may not have a change yet that was made a moment ago. */
export async function showConnections(payload: Payload): Promise<ConnectionList> {
  const saved = await readConnections(databaseOf(payload))
  const views = CONNECTION_NAMES.map((name) => showConnection(payload, name, saved[name]))
  return { items: await Promise.all(views) }
}
