import { useState } from 'react'
import { firstProblem, useSend } from '~/forms/use-send'
import { isUnanswered } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { lastCarrier } from '../order/carrier-field'
import { orderApiPath } from '../orders/use-order'

export type Outcome = { isShipped: true; problem?: never } | { isShipped: false; problem: string }

type Parcels = { carrier: string; parcels: { number: number; tracking: string }[] }

type Shipping = {
  /** By order number. One that hasn't been tried has none. */
  outcomes: Partial<Record<number, Outcome>>
  isBusy: boolean
  /** The signal dropped, and the rest were not tried. */
  failure: unknown
  ship: (parcels: Parcels) => void
}

/** One request for each order, so that each succeeds or fails by itself. */
export function useShipBatch(
  onShipped: (number: number) => void,
  onRefusals: () => unknown,
): Shipping {
  const errorMessage = useErrorMessage()
  const [outcomes, setOutcomes] = useState<Shipping['outcomes']>({})
  const note = (number: number, outcome: Outcome): void =>
    setOutcomes((known) => ({ ...known, [number]: outcome }))

  const { send, isBusy, failure } = useSend(async (api, { carrier, parcels }: Parcels) => {
    lastCarrier.set(carrier)
    let hasRefusals = false
    for (const { number, tracking } of parcels) {
      try {
        await api(`${orderApiPath(number)}/ship`, { body: { carrier, tracking } })
        note(number, { isShipped: true })
        onShipped(number)
      } catch (error) {
        note(number, { isShipped: false, problem: firstProblem(error) ?? errorMessage(error) })
        // This keeps the key, by which the next try learns whether this one arrived.
        if (isUnanswered(error)) throw error
        hasRefusals = true
      }
    }
    if (hasRefusals) await onRefusals()
  })
  return { outcomes, isBusy, failure, ship: (parcels) => void send(parcels) }
}
