import type { ProviderTrials, Trial } from '@vitrina/shared/operations/payment-trials'
import { methodsOf, PAYMENT_TERMS } from '@vitrina/shared/sales/payment-methods'
import { PROVIDER_NAMES, type ProviderName } from '@vitrina/shared/sales/payment-providers'
import { ORDINARY_TOTAL } from '../../modules/sales/pricing/offered-payments'
import { checkProvider, openProvider } from '../../modules/sales/providers/configured-providers'
import {
  ProviderError,
  type Attempt,
  type PaymentProvider,
} from '../../modules/sales/providers/contract/provider'
import type {
  SavedConnection,
  SavedConnections,
} from '../../platform/connections/saved-connections'
import { newId } from '../../platform/database/ids'
import { environment } from '../../platform/process/environment'

type Kind = Pick<Trial, 'method' | 'withMonths'>

/** No order has its number, so its webhooks change nothing. */
function attemptOf({ method, withMonths }: Kind): Attempt {
  return {
    ...{ key: String(newId()), method, amount: ORDINARY_TOTAL, currency: 'MXN', orderNumber: 0 },
    ...{ title: 'Vitrina: doctor', email: null, locale: 'es', daysToPay: 1 },
    months: withMonths ? [3] : null,
    returnUrl: `${environment.publicUrl}/?from=provider`,
    cancelUrl: `${environment.publicUrl}/?from=cancel`,
  }
}

/** By the same code as a purchase, so what it proves holds for one. */
async function tryPayment(provider: PaymentProvider, kind: Kind): Promise<Trial> {
  const attempt = attemptOf(kind)

  async function expectState(reference: string, state: 'open' | 'closed'): Promise<void> {
    const report = await provider.look(reference)
    const found = report && `${report.unknown ?? report.state}, ${report.amount} ${report.currency}`
    const expected = `${state}, ${attempt.amount} ${attempt.currency}`
    if (found !== expected) throw new ProviderError(`It reads "${found}", not "${expected}"`)
  }

  let step: NonNullable<Trial['failure']>['step'] = 'create'
  try {
    const { reference } = await provider.start(attempt)
    step = 'read'
    await expectState(reference, 'open')
    if (!provider.close) return { ...kind, wasClosed: false }
    step = 'close'
    await provider.close(reference)
    await expectState(reference, 'closed')
    return { ...kind, wasClosed: true }
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error
    return { ...kind, failure: { step, reason: error.message.trim() } }
  }
}

async function tryProvider(name: ProviderName, saved?: SavedConnection): Promise<ProviderTrials> {
  const connected = openProvider(name, saved?.values)
  if (!connected) return { name, skipped: saved ? 'unreadable' : 'unconnected', trials: [] }
  const { problem, isTest } = await checkProvider(connected)
  if (problem || !isTest) return { name, skipped: problem ?? 'live', trials: [] }

  const methods = methodsOf(name)
  const kinds = [
    ...methods.map((method) => ({ method, withMonths: false })),
    ...methods.flatMap((method) =>
      PAYMENT_TERMS[method].installments ? { method, withMonths: true } : [],
    ),
  ]
  const trials: Trial[] = []
  for (const kind of kinds) trials.push(await tryPayment(connected.provider, kind))
  return { name, trials }
}

/** Creates, reads and closes payments at each provider that has test keys. */
export function tryPayments(saved: SavedConnections): Promise<ProviderTrials[]> {
  return Promise.all(PROVIDER_NAMES.map((name) => tryProvider(name, saved[name])))
}
