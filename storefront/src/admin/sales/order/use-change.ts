import { needsAddress } from '@vitrina/shared/sales/delivery'
import {
  byVariant,
  isActiveReturn,
  quantityOf,
  type ReturnReason,
} from '@vitrina/shared/sales/order-changes'
import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import { useState } from 'react'
import useSWR, { type SWRResponse } from 'swr'
import { api } from '~/lib/api'
import { isUnanswered, type ApiError } from '~/lib/api-error'
import { useTicket, type Ticket } from '../counter/use-ticket'
import { orderApiPath } from '../orders/use-order'
import { useOrderAction, type ActionForm } from './use-order-action'

export type Removal = { quantity: number; restock: boolean; reason: ReturnReason | null }
type Choices = { refundShipping: boolean; sendLater: boolean }

export type Change = Choices & {
  form: ActionForm
  removalOf: (variantId: string) => Removal
  remove: (variantId: string, changes: Partial<Removal>) => void
  /** What is added. */
  ticket: Ticket
  choose: (changes: Partial<Choices>) => void
  isEmpty: boolean
  /** The order as it would be. Undefined while it is being worked out. */
  preview?: StaffOrder
  previewError?: ApiError
  retryPreview: () => void
}

const KEPT: Removal = { quantity: 0, restock: true, reason: null }

/** It starts from what the buyer asked for, if she did. */
function askedRemovals({ returnRequest: request }: StaffOrder): Record<string, Removal> {
  if (!request || !isActiveReturn(request)) return {}
  const { reason } = request
  return Object.fromEntries(
    byVariant(request.lines).map(({ variantId, quantity }) => [
      variantId,
      { quantity, reason, restock: reason !== 'defect' },
    ]),
  )
}

export function useChange(order: StaffOrder, onDone: () => void): Change {
  const [removals, setRemovals] = useState(() => askedRemovals(order))
  const [choices, setChoices] = useState<Choices>({
    refundShipping: false,
    sendLater: needsAddress(order.delivery),
  })
  const ticket = useTicket()
  const form = useOrderAction(order, 'changes', {
    extra: (_typed, { changes }) => ({
      ...body,
      expectedTotal: preview.data?.total,
      seenChanges: changes.length,
    }),
    fields: /^note$/,
    // After a lost answer the next try must be the same request, to be known as a repeat.
    onFailure: (failure) => void (isUnanswered(failure) || preview.mutate()),
    onDone,
  })

  const { lines, changes } = form.opened
  function removalOf(variantId: string): Removal {
    const removal = removals[variantId] ?? KEPT
    return { ...removal, quantity: Math.min(removal.quantity, quantityOf(lines, variantId)) }
  }
  const body: Choices & Record<'remove' | 'add', object[]> = {
    ...choices,
    remove: Object.keys(removals)
      .map((variantId) => ({ variantId, ...removalOf(variantId) }))
      .filter(({ quantity }) => quantity > 0),
    add: ticket.lines.map(({ variant, quantity }) => ({ variantId: variant.id, quantity })),
  }
  const isEmpty = body.remove.length + body.add.length === 0 && !body.refundShipping
  const path = `${orderApiPath(order.number)}/changes/preview`
  const preview: SWRResponse<StaffOrder, ApiError> = useSWR(
    isEmpty ? null : [path, body, changes.length],
    () => api<StaffOrder>(path, { body }),
    { revalidateOnFocus: false, revalidateOnReconnect: false },
  )

  return {
    ...{ ...choices, form, ticket, isEmpty, removalOf },
    remove: (variantId, changed) =>
      setRemovals({ ...removals, [variantId]: { ...removalOf(variantId), ...changed } }),
    choose: (changed) => setChoices({ ...choices, ...changed }),
    preview: preview.error ? undefined : preview.data,
    previewError: preview.error,
    retryPreview: () => void preview.mutate(),
  }
}
