import type { CustomerRow } from '@vitrina/shared/customers/customer-views'
import { needsAddress } from '@vitrina/shared/orders/delivery'
import type { PlacedOrder } from '@vitrina/shared/orders/order-views'
import { useState } from 'react'
import { flushSync } from 'react-dom'
import { useForm } from 'react-hook-form'
import type { QuoteState } from '~/features/cart/use-quote'
import type { BindField } from '~/features/checkout/use-details-form'
import type { DiscountCode } from '~/features/checkout/use-discount-code'
import { ApiError } from '~/lib/api-error'
import { randomKey } from '~/lib/random-key'
import { useLocale } from '~/lib/use-locale'
import { staffApi } from '../session/staff-api'
import { AT_THE_COUNTER, deliveryOf, type Terms } from './terms'
import { useSaleCode } from './use-sale-code'
import { useSaleQuote } from './use-sale-quote'
import { useTicket, type Ticket } from './use-ticket'

/** Someone the shop knows, someone whose details are being typed, or nobody. */
export type Buyer = CustomerRow | 'new' | null
export type RecordedSale = PlacedOrder & { terms: Terms }

type Choices = { terms: Terms; buyer: Buyer; withInvoice: boolean }

export type SaleForm = Choices & {
  choose: (changes: Partial<Choices>) => void
  ticket: Ticket
  discount: DiscountCode
  quote: QuoteState
  field: BindField
  error: unknown
  isBusy: boolean
  submit: (element: HTMLFormElement) => Promise<void>
}

export function useSaleForm(onRecorded: (sale: RecordedSale) => void): SaleForm {
  const locale = useLocale()
  const [choices, setChoices] = useState<Choices>({
    terms: AT_THE_COUNTER,
    buyer: null,
    withInvoice: false,
  })
  // One key for every try, so that a lost answer can't lead to a second sale.
  const [key, setKey] = useState(randomKey)
  const [error, setError] = useState<unknown>()
  const [isBusy, setBusy] = useState(false)
  const { register, getValues } = useForm()
  const { terms, withInvoice } = choices
  const isShipped = needsAddress(deliveryOf(terms))
  const buyer = choices.buyer ?? (isShipped ? 'new' : null)
  const ticket = useTicket()
  const discount = useSaleCode()
  const quote = useSaleQuote(ticket, deliveryOf(terms), discount.code)
  const problems = error instanceof ApiError ? error.fields : {}

  function details(): object {
    const { customer, address, invoice, note } = getValues()
    return {
      ...{ locale, note, tender: terms.tender, paid: terms.paid },
      ...(buyer === 'new' ? { customer } : { customerId: buyer?.id }),
      handedOver: terms.handover === 'now',
      address: isShipped ? address : null,
      invoice: withInvoice ? invoice : null,
    }
  }

  async function submit(element: HTMLFormElement): Promise<void> {
    // A code that was typed changes the total, which the seller must see first.
    if (discount.isEdited) return discount.apply()
    if (isBusy || !quote.priced || !quote.isCurrent) return
    const body = { ...quote.priced.request, expectedTotal: quote.priced.quote.total, ...details() }
    setBusy(true)
    setError(undefined)
    try {
      const headers = { 'Idempotency-Key': key }
      onRecorded({ ...(await staffApi<PlacedOrder>('/api/staff/sales', { body, headers })), terms })
    } catch (failure) {
      flushSync(() => setError(failure))
      element.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
      const refusal = failure instanceof ApiError ? failure : null
      if (refusal?.fields.discountCode) discount.remove(refusal.fields.discountCode)
      if (refusal?.code === 'key_reused') setKey(randomKey())
      await quote.refresh()
    }
    setBusy(false)
  }

  return {
    ...{ terms, buyer, withInvoice, ticket, discount, quote, error, isBusy, submit },
    choose: (changes) => setChoices({ ...choices, ...changes }),
    // The browser would offer the seller's own name and address.
    field: (name) => ({
      ...register(name),
      defaultValue: '',
      autoComplete: 'off',
      error: problems[name],
    }),
  }
}
