import { PAYMENT_TERMS, type PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import {
  lookLikeTestKeys,
  PROVIDER_NAMES,
  readProviderKeys,
  type ProviderKeys,
  type ProviderName,
} from '@vitrina/shared/sales/payment-providers'
import type { ConnectionCheck } from '@vitrina/shared/settings/connections'
import type { Payload } from 'payload'
import {
  fingerprintOfKeys,
  savedConnections,
} from '../../../platform/connections/saved-connections'
import { findSigns, type Signs } from '../../../platform/connections/store'
import { environment } from '../../../platform/process/environment'
import { ProviderError, type PaymentProvider } from './contract/provider'
import { mercadoPagoProvider } from './mercado-pago/mercado-pago-provider'
import { paypalProvider } from './paypal/paypal-provider'
import { stripeProvider } from './stripe/stripe-provider'

const ADAPTERS: { [Name in ProviderName]: (keys: ProviderKeys[Name]) => PaymentProvider } = {
  stripe: stripeProvider,
  paypal: paypalProvider,
  'mercado-pago': mercadoPagoProvider,
}

export interface ConnectedProvider {
  provider: PaymentProvider
  /** Of its keys. */
  fingerprint: string
  looksLikeTest: boolean
}

type Saved = Record<string, string> | null | undefined

/** The latest of each, which holds its sign-in and its sockets. */
const opened = new Map<ProviderName, ConnectedProvider>()

/** With the keys of the variables, or else with these. Null without either. */
export function openProvider<Name extends ProviderName>(
  name: Name,
  saved: Saved,
): ConnectedProvider | null {
  const keys = readProviderKeys(name, environment.variables, saved)
  if (!keys) return null
  const fingerprint = fingerprintOfKeys(name, keys)
  const last = opened.get(name)
  if (last?.fingerprint === fingerprint) return last
  const looksLikeTest = lookLikeTestKeys(name, keys)
  const connected = { provider: ADAPTERS[name](keys), fingerprint, looksLikeTest }
  opened.set(name, connected)
  return connected
}

export async function findProvider(
  payload: Payload,
  name: ProviderName,
): Promise<ConnectedProvider | null> {
  return openProvider(name, (await savedConnections(payload))[name]?.values)
}

export async function connectedProviders(payload: Payload): Promise<ProviderName[]> {
  const saved = await savedConnections(payload)
  return PROVIDER_NAMES.filter((name) =>
    readProviderKeys(name, environment.variables, saved[name]?.values),
  )
}

export async function findProviderOf(
  payload: Payload,
  method: PaymentMethod,
): Promise<ConnectedProvider | null> {
  const name = PAYMENT_TERMS[method].provider
  return name && findProvider(payload, name)
}

/** An order can outlive its provider's keys. It then fails as wrong keys would. */
export async function providerFor(
  payload: Payload,
  method: PaymentMethod,
): Promise<ConnectedProvider> {
  const connected = await findProviderOf(payload, method)
  if (!connected) throw new ProviderError(`No keys are set for ${method}`, 401)
  return connected
}

/** What has been heard under its keys. They are test keys if they look it, or if it has said so. */
export async function signsOf(
  payload: Payload,
  connected: ConnectedProvider | null,
): Promise<Signs & { isTest: boolean }> {
  const signs = connected ? await findSigns(payload, connected.fingerprint) : {}
  return { ...signs, isTest: Boolean(connected?.looksLikeTest || signs.isTest) }
}

export async function providersWithTestKeys(payload: Payload): Promise<ProviderName[]> {
  const names: ProviderName[] = []
  for (const name of PROVIDER_NAMES)
    if ((await signsOf(payload, await findProvider(payload, name))).isTest) names.push(name)
  return names
}

export async function checkProvider(connected: ConnectedProvider): Promise<ConnectionCheck> {
  try {
    const { isTest, problem } = await connected.provider.check()
    return { problem, isTest: isTest || connected.looksLikeTest }
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error
    return { problem: error.isRefusal ? 'keys' : 'unreachable' }
  }
}
