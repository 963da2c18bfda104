import type { PaymentMethod } from '../sales/payment-methods'
import type { ProviderName } from '../sales/payment-providers'
import type { ConnectionProblem } from '../settings/connections'

/** One payment that `vitrina doctor --payments` made and nobody paid. */
export interface Trial {
  method: PaymentMethod
  withMonths: boolean
  /** False for a provider whose page charges nothing by itself, and so can't be closed. */
  wasClosed?: boolean
  failure?: { step: 'create' | 'read' | 'close'; reason: string }
}

export interface ProviderTrials {
  name: ProviderName
  /** Why nothing was tried. */
  skipped?: 'unconnected' | 'unreadable' | 'live' | ConnectionProblem
  /** The first is the plain one. The others need something that an account may have off. */
  trials: Trial[]
}
