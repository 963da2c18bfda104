import { inEachLocale, LOCALES } from '@vitrina/shared/i18n/locales'
import { excerpt } from '@vitrina/shared/operations/problems'
import { can } from '@vitrina/shared/people/roles'
import { STATE_NAMES } from '@vitrina/shared/people/states'
import { changesBetween, type Change } from '@vitrina/shared/platform/activity'
import { asRecord, isRecord } from '@vitrina/shared/platform/is-record'
import { slugify } from '@vitrina/shared/platform/slugify'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { readPostalRanges, writePostalRanges } from '@vitrina/shared/sales/postal-ranges'
import {
  coversCountry,
  MAX_ESTIMATE_LENGTH,
  MAX_GRAMS,
  MAX_POSTAL_CODES_LENGTH,
  MAX_RATES,
} from '@vitrina/shared/sales/shipping-rates'
import { isOffered, type ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import {
  APIError,
  ValidationError,
  type CollectionAfterChangeHook,
  type CollectionBeforeChangeHook,
  type CollectionBeforeDeleteHook,
  type CollectionBeforeOperationHook,
  type FieldHook,
  type PayloadRequest,
  type Validate,
} from 'payload'
import { logActivity } from '../../../platform/activity/activity-log'
import { firstFree } from '../../../platform/fields/first-free'
import { say } from '../../../platform/http/language'
import { methodName } from '../names/delivery-name'
import { findMethods } from '../store/shipping-methods'

// What happens at every save of a shipping method: from /admin, /cms, REST or GraphQL.

declare module 'payload' {
  interface RequestContext {
    /** The released settings are saving several methods, and check and log them together. */
    savesMethodsAsSettings?: boolean
    /** By id, since one request may save several at once. */
    methodsBefore?: Partial<Record<string, ShippingMethod>>
  }
}

/** It leaves room for a suffix such as `-2`. */
const LONGEST_MADE_KEY = 60

/** Orders name a method by its key, so it never changes. A blank one is made from the name. */
export const settleKey: FieldHook = async ({ originalDoc, req, siblingData: { name }, value }) => {
  if (originalDoc?.key || value) return originalDoc?.key || value
  const text = String((isRecord(name) ? name.es || name.en : name) ?? '')
  const made = slugify(text).replace(/[^\w-]/g, '') || 'method'
  const taken = (await findMethods(req)).map(({ key }) => key)
  return firstFree(made.slice(0, LONGEST_MADE_KEY), (key) => taken.includes(key))
}

export const validateKey: Validate<unknown> = (value, { req }) =>
  (typeof value === 'string' && /^[\w-]{1,64}$/.test(value)) || say(req, 'shipping.problem.key')

/** A text that was stored before this rule may stay, so that it blocks no other change. */
export const validateEstimate: Validate<unknown> = (value, { previousValue, req }) => {
  const pairs =
    req.locale === 'all' && isRecord(value)
      ? LOCALES.map((locale) => [value[locale], asRecord(previousValue)[locale]])
      : [[value, previousValue]]
  const [text] = pairs.find(([now, was]) => now && now !== was && !fitsEstimate(now)) ?? []
  if (text === undefined) return true
  if (typeof text !== 'string') return say(req, 'field.invalid')
  const field = say(req, 'settings.estimate')
  return say(req, 'settings.cms.length', { field, max: MAX_ESTIMATE_LENGTH, length: text.length })
}

function fitsEstimate(text: unknown): boolean {
  return typeof text === 'string' && text.trim().length <= MAX_ESTIMATE_LENGTH
}

export const validateGrams: Validate<unknown> = (value, { req }) =>
  value == null ||
  (Number.isInteger(value) && Number(value) > 0 && Number(value) <= MAX_GRAMS) ||
  say(req, 'shipping.problem.weight')

const isReadable = (text: unknown): text is string =>
  typeof text === 'string' && text.length <= MAX_POSTAL_CODES_LENGTH

export const tidyPostalCodes: FieldHook = ({ value }) => {
  if (!isReadable(value)) return value
  const { ranges, unread } = readPostalRanges(value)
  return unread ? value : writePostalRanges(ranges)
}

export const validatePostalCodes: Validate<unknown> = (value, { req }) => {
  if (value == null) return true
  if (!isReadable(value))
    return say(req, 'shipping.problem.postalCodesLength', { max: MAX_POSTAL_CODES_LENGTH })
  const { unread } = readPostalRanges(value)
  return !unread || say(req, 'shipping.problem.postalCodes', { value: excerpt(unread) })
}

export const validateRates: Validate<unknown, { key?: string }> = (rates, { data, req }) => {
  // A form in /cms validates its count of rows.
  const count = Array.isArray(rates) ? rates.length : Number(rates ?? 0)
  if (!(count >= 1 && count <= MAX_RATES)) return say(req, 'shipping.problem.rates')
  if (needsAddress(data.key ?? '') || !Array.isArray(rates)) return true
  const isFree = rates.every((rate) => coversCountry(rate) && !rate.upToGrams && !rate.price)
  return isFree || say(req, 'shipping.problem.pickup')
}

const TERMS = ['enabled', 'rates', 'freeAbove', 'freeUpToGrams']

/** An owner who saves its terms, changed or not, has confirmed them. A translation confirms nothing. */
export const confirmWithTerms: CollectionBeforeOperationHook = ({ args, req }) => {
  const data = asRecord('data' in args && args.data)
  if (!can(req.user, 'settings') || !TERMS.some((term) => term in data)) return args
  return { ...args, data: { ...data, standing: 'confirmed' } }
}

/** With no way of delivery, nobody could check out. */
export function requireDelivery(
  req: PayloadRequest,
  methods: ShippingMethod[],
  path = 'enabled',
): void {
  if (methods.some(isOffered)) return
  const errors = [{ path, message: say(req, 'settings.problem.delivery') }]
  throw new ValidationError({ errors, req }, req.t)
}

function loggedTerms(method: ShippingMethod | undefined): object {
  if (!method) return {}
  const { id: _id, key: _key, standing, rates, ...terms } = method
  const listed = rates.map((rate) => ({
    ...rate,
    states: rate.states?.map((state) => STATE_NAMES[state]).join(', '),
  }))
  return { ...terms, rates: listed, confirmed: standing === 'confirmed' }
}

function log(req: PayloadRequest, method: ShippingMethod, changes: Change[]): Promise<void> {
  const subjects = inEachLocale((locale) => methodName(method, locale))
  return logActivity(req, { kind: 'shipping', subject: subjects.es, subjects, changes })
}

/** Read from the store, since a hook's document has one language and only the selected fields. */
export const noteBefore: CollectionBeforeChangeHook = async ({ originalDoc, req }) => {
  const method = (await findMethods(req)).find(({ id }) => id === originalDoc?.id)
  if (method) req.context.methodsBefore = { ...req.context.methodsBefore, [method.id]: method }
}

export const checkAndLog: CollectionAfterChangeHook = async ({ doc, req }) => {
  const { methodsBefore, savesMethodsAsSettings } = req.context
  const before = methodsBefore?.[doc.id]
  if (savesMethodsAsSettings || !req.user) return
  const methods = await findMethods(req)
  if (before && isOffered(before)) requireDelivery(req, methods)
  const saved = methods.find(({ id }) => id === doc.id)
  if (!saved) return
  const changes = changesBetween(loggedTerms(before), loggedTerms(saved))
  await log(req, saved, before ? changes : [{ what: 'created' }, ...changes])
}

export const checkAndLogRemoval: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const methods = await findMethods(req)
  const method = methods.find((each) => each.id === id)
  if (!method) return
  // The counter sells by it, and no form could make it again.
  if (!needsAddress(method.key)) throw new APIError(say(req, 'validation.builtIn'), 409)
  if (isOffered(method))
    requireDelivery(
      req,
      methods.filter((each) => each !== method),
    )
  if (req.user) await log(req, method, [{ what: 'deleted' }])
}
