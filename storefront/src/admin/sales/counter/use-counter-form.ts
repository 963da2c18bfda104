import type { Locale } from '@vitrina/shared/i18n/locales'
import type { CustomerRow } from '@vitrina/shared/people/customer-views'
import { parsePesos } from '@vitrina/shared/platform/pesos'
import type { CounterCart } from '@vitrina/shared/sales/counter-schemas'
import type { CounterQuote } from '@vitrina/shared/sales/counter-views'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { normalizeCode } from '@vitrina/shared/sales/discount'
import type { PlacedOrder } from '@vitrina/shared/sales/order-views'
import type { ManualDiscount } from '@vitrina/shared/sales/totals'
import { useState } from 'react'
import { useForm, useWatch, type UseFormRegisterReturn } from 'react-hook-form'
import { live } from '~/admin/live/live'
import { addressForm, type AddressForm } from '~/forms/address-form'
import { fieldsOf, useSend } from '~/forms/use-send'
import { withQuery } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useQuoteAt, type QuoteState } from '~/shop/sales/cart/use-quote'
import type { DiscountCode } from '~/shop/sales/checkout/use-discount-code'
import { useGiftCard, type GiftCardChoice } from '~/shop/sales/payments/use-gift-card'
import { IN_ONE, splitPayment, type Payment, type TypedPayment } from './split-payment'
import { AT_THE_COUNTER, deliveryOf, needsBuyer, NOW, withPaid, type Terms } from './terms'
import { requestLine, useTicket, type Ticket } from './use-ticket'

/** Unlike checkout's, it isn't remembered: the next sale is someone else's. */
function useCounterCode(): DiscountCode {
  const [state, setState] = useState<Pick<DiscountCode, 'typed' | 'code' | 'refusal'>>({
    typed: '',
    code: '',
  })
  const [without, doWithout] = useState<string[]>()
  const code = normalizeCode(state.typed)
  return {
    ...{ ...state, without, doWithout },
    isEdited: code !== state.code,
    type: (typed) => setState({ ...state, typed }),
    apply: () => setState({ typed: code, code }),
    remove: (refusal) => setState({ typed: '', code: '', refusal }),
  }
}

function useCounterQuote(
  ticket: Ticket,
  terms: Omit<CounterCart, 'lines'>,
): QuoteState<CounterQuote> {
  const path = withQuery('/api/staff/sales/quote', { locale: useLocale() })
  return useQuoteAt(path, { lines: ticket.lines.map(requestLine), ...terms }, live('stock'))
}

/** Someone the shop knows, someone whose details are being typed, or nobody. */
type Buyer = CustomerRow | 'new' | null
export type RecordedCounterSale = PlacedOrder & { terms: Terms; change: number } & Money

/** What the seller takes in money now, and what is left for later. */
type Money = { collected: number; due: number }

type BindField = (name: string) => UseFormRegisterReturn & { error?: string; defaultValue: string }

type Choices = {
  terms: Terms
  buyer: Buyer
  withInvoice: boolean
  saleDiscount: ManualDiscount
  typedPayment: TypedPayment
  /** The customer's, for her ticket and her emails. */
  language: Locale
}

type Submission = { body: object; element: HTMLFormElement }

export type CounterForm = Choices & {
  choose: (changes: Partial<Choices>) => void
  ticket: Ticket
  discount: DiscountCode
  quote: QuoteState<CounterQuote>
  payment: Payment
  gift: GiftCardChoice
  money: Money
  /** With nothing to collect, it counts as paid, and by no tender. */
  isFree: boolean
  field: BindField
  address: AddressForm
  error: unknown
  isBusy: boolean
  submit: (element: HTMLFormElement) => void
}

export function useCounterForm(onRecorded: (sale: RecordedCounterSale) => void): CounterForm {
  const locale = useLocale()
  const [choices, setChoices] = useState<Choices>({
    terms: AT_THE_COUNTER,
    buyer: null,
    withInvoice: false,
    saleDiscount: undefined,
    typedPayment: IN_ONE,
    language: locale,
  })
  const values = useForm()
  const { register, getValues } = values
  const { withInvoice, saleDiscount, typedPayment, language } = choices
  const delivery = deliveryOf(choices.terms)
  const isShipped = needsAddress(delivery)
  const buyer = choices.buyer ?? (needsBuyer(choices.terms) ? 'new' : null)
  const ticket = useTicket()
  const discount = useCounterCode()
  // The browser would offer the seller's own name and address.
  const field: BindField = (name) => ({
    ...register(name),
    defaultValue: '',
    autoComplete: 'off',
    error: fieldsOf(error)[name],
  })
  const address = addressForm(values, field)
  const postalCode = isShipped ? address.postalCode : undefined
  const quote = useCounterQuote(ticket, {
    delivery,
    discountCode: discount.code,
    postalCode,
    discount: saleDiscount,
    without: discount.without,
    buyer: buyer === 'new' ? buyer : buyer?.id,
  })
  const total = quote.priced?.quote.total
  const gift = useGiftCard(total ?? 0)
  const isFree = total === gift.amount
  const terms = withPaid(choices.terms, isFree || choices.terms.paid)

  // What can't be read goes as 0, and the shop says what is wrong with it.
  const deposit = parsePesos(useWatch({ control: values.control, name: 'deposit' }) ?? '') ?? 0
  const afterCard = (total ?? 0) - gift.amount
  const collected = terms.paid ? afterCard : terms.isLayaway ? deposit : 0
  const money = { collected, due: afterCard - collected }
  const typed = terms.paid ? typedPayment : { ...typedPayment, parts: null }
  const payment = splitPayment(collected, terms.tender, typed)

  function details(): object {
    const { customer, address, invoice, note, payBy } = getValues()
    return {
      ...{ locale: language, note, tender: isFree ? undefined : terms.tender, paid: terms.paid },
      payments: typed.parts && !isFree ? payment.parts : undefined,
      cashReceived: payment.cashReceived ?? undefined,
      ...(buyer === 'new' ? { customer } : { customerId: buyer?.id }),
      ...(terms.isLayaway && { deposit, payBy: payBy || undefined }),
      giftCard: gift.request,
      channel: terms.channel,
      handedOver: terms.handover === NOW,
      address: isShipped ? address : null,
      invoice: withInvoice ? invoice : null,
    }
  }

  const {
    send,
    isBusy,
    failure: error,
  } = useSend(
    async (api, { body }: Submission) => {
      const placed = await api<PlacedOrder>('/api/staff/sales', { body })
      onRecorded({ ...placed, ...money, terms, change: payment.change })
    },
    {
      onFailure: (failure, { element }) => {
        element.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
        const { discountCode, giftCard } = fieldsOf(failure)
        if (discountCode) discount.remove(discountCode)
        if (giftCard) gift.remove()
        if (failure instanceof ApiError && failure.details.without)
          discount.doWithout(failure.details.without)
        return quote.refresh()
      },
    },
  )

  function submit(element: HTMLFormElement): void {
    // A code that was typed changes the total, which the seller must see first.
    if (discount.isEdited) return discount.apply()
    if (gift.typed.trim()) return gift.apply()
    if (!quote.priced || !quote.isCurrent || quote.priced.deliveryProblem) return
    if (ticket.scans.isPending) return
    if (payment.problem) return element.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
    const body = { ...quote.priced.request, expectedTotal: quote.priced.quote.total, ...details() }
    void send({ body, element })
  }

  return {
    ...choices,
    ...{ terms, buyer, ticket, discount, quote, isFree, error, isBusy, submit },
    choose: (changes) => setChoices({ ...choices, ...changes }),
    ...{ field, address, gift, money, payment },
  }
}
