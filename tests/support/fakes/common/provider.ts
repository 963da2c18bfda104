import type { IncomingHttpHeaders } from 'node:http'
import { z } from 'zod'
import type { Answer } from './answers'
import type { Dispute, Payment, Refund } from './payment'

/** Strict, so that a misspelt option fails its test. */
export const actionOptions = z
  .strictObject({
    months: z.int().min(2),
    withInterest: z.boolean(),
    by: z.enum(['cash', 'transfer', 'review']),
    paid: z.boolean(),
    amount: z.int().positive(),
    done: z.boolean(),
    won: z.boolean(),
    holds: z.boolean(),
    outcome: z.enum(['COMPLETED', 'PENDING', 'DECLINED', 'FAILED']).nullable(),
    issue: z.string().nullable(),
  })
  .partial()
export type Options = z.infer<typeof actionOptions>

/** It throws when the provider would not let that happen. */
export type Action<Held> = (payment: Held, options: Options) => void

export interface Call<Held> {
  /** The payment whose id, charge or dispute the request mentions. */
  payment: Held | undefined
  /** What the route's pattern captured. */
  id: string
  body: string
  query: URLSearchParams
  headers: IncomingHttpHeaders
}

export type Route<Held> = [pattern: RegExp, handle: (call: Call<Held>) => Answer, alias?: string]
export type Choice = 'pay' | 'months' | 'cash' | 'decline' | 'cancel'

export interface Delivery {
  body: string
  headers: Record<string, string>
  query?: Record<string, string>
}

/** What a provider tells the shop of the things that happen alike at all of them. */
export interface Announcements<Held> {
  refund(payment: Held, refund: Refund): void
  dispute(payment: Held, dispute: Dispute, options: Options): void
  invention(payment: Held): void
}

export interface Provider<Held extends Payment> {
  api: Route<Held>[]
  error(status: 400 | 404 | 500): Answer
  /** The refusal of a request with bad credentials or headers, if it is one. */
  checkHeaders(headers: IncomingHttpHeaders, call: string): Answer | undefined
  keyHeader: string
  keyReused(): Answer

  actions: Record<'pay' | 'decline' | 'pend' | 'settle', Action<Held>>
  announce: Announcements<Held>
  newRefundId(): string
  newDisputeId(): string
  /** What `show` gives beside the stored fields. */
  describe(payment: Held): { status: string; isOpen: boolean; isCharged: boolean }

  /** Gives the event a new id each time, so that the shop can't rely on ids to spot repeats. */
  deliver(event: Held['events'][number], isForged: boolean): Delivery

  page(payment: Held): { title: string; choices: Choice[] }
  /** Where the buyer goes after a choice. Without it, the page shows again. */
  destination(payment: Held): string | undefined
}

export interface Context<Held extends Payment> {
  url: string
  webhookUrl: string
  payments: Map<string, Held>
  emit(payment: Held, event: Held['events'][number]): void
}
