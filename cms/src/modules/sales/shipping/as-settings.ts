import { isDeepStrictEqual } from 'node:util'
import { can } from '@vitrina/shared/people/roles'
import { asRecord } from '@vitrina/shared/platform/is-record'
import { BUILT_IN_METHODS, needsAddress, type BuiltInMethod } from '@vitrina/shared/sales/delivery'
import { coversCountry, type ShippingRate } from '@vitrina/shared/sales/shipping-rates'
import type { ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import { SETTINGS } from '@vitrina/shared/settings/settings-table'
import type {
  FieldHook,
  GlobalAfterChangeHook,
  GlobalBeforeChangeHook,
  GlobalBeforeOperationHook,
  GlobalConfig,
  PayloadRequest,
  Plugin,
} from 'payload'
import type { Setting } from '../../../payload-types'
import { settings, withSectionReader } from '../../settings/global'
import { findMethods, insertBuiltIn } from '../store/shipping-methods'
import { requireDelivery } from './method-rules'
import { suggestInCurrency, suggestion } from './suggestions'

// The first release had pickup, standard and express in the settings. Programs still find them there.

type Shipping = Setting['shipping']
type Terms = Partial<Pick<ShippingMethod, 'enabled' | 'freeAbove'>> & {
  estimate?: string | null
  price?: number
}

declare module 'payload' {
  interface RequestContext {
    /** What a save that names the shipping section makes of it, in the save's language. */
    shippingSection?: { values?: Shipping }
  }
}

/** The one that the settings call its price. */
function mainRate({ rates }: Pick<ShippingMethod, 'rates'>): ShippingRate | undefined {
  return rates.find(coversCountry) ?? rates[0]
}

/** A deleted one reads as switched off, at the suggested price: switched on again, it isn't free. */
function standIn(key: BuiltInMethod, currency: string): ReturnType<typeof suggestion> {
  const estimate = { es: '', en: '' }
  return { ...suggestion(key, currency), enabled: false, estimate, freeAbove: null }
}

export function builtInTerms(
  methods: ShippingMethod[],
  key: BuiltInMethod,
  currency: string,
): Pick<ShippingMethod, 'enabled' | 'estimate'> & { price: number; freeAbove: number | null } {
  const method = methods.find((each) => each.key === key) ?? standIn(key, currency)
  const { enabled, estimate, freeAbove = null } = method
  return { enabled, estimate, freeAbove, price: mainRate(method)?.price ?? 0 }
}

const read: FieldHook = async ({ data, req, value }) => {
  const currency = data?.currency ?? SETTINGS.general.rows.currency.default
  const methods = await findMethods(req)
  const groups = BUILT_IN_METHODS.map((key) => {
    const { enabled, estimate, price } = builtInTerms(methods, key, currency)
    const written = Object.fromEntries(Object.entries(estimate).filter(([, text]) => text))
    return [key, { enabled, estimate: written, ...(needsAddress(key) && { price }) }]
  })
  const { freeAbove } = builtInTerms(methods, 'standard', currency)
  return { ...value, ...Object.fromEntries(groups), freeAbove }
}

const METHOD_SETTINGS = Object.entries(SETTINGS.shipping.rows).flatMap(([name, row]) =>
  'isVirtual' in row ? name : [],
)

const noteSent: GlobalBeforeOperationHook = ({ args, operation, req }) => {
  if (operation !== 'update') return args
  const sent = Object.keys(asRecord(asRecord(args.data).shipping))
  req.context.shippingSection = sent.some((name) => METHOD_SETTINGS.includes(name)) ? {} : undefined
  return args
}

/** Payload checks the values after this, and then leaves them out of what it stores. */
const noteValues: GlobalBeforeChangeHook = ({ data, req: { context } }) => {
  if (context.shippingSection) context.shippingSection.values = structuredClone(data.shipping)
}

function changedTerms(key: BuiltInMethod, before: Shipping, after: Shipping): Terms {
  const termsIn = (shipping: Shipping): Record<string, unknown> => ({
    ...shipping[key],
    ...(key === 'standard' && { freeAbove: shipping.freeAbove }),
  })
  const old = termsIn(before)
  const isSame = (name: string, value: unknown): boolean =>
    isDeepStrictEqual(value === '' ? null : (value ?? null), old[name] ?? null)
  return Object.fromEntries(Object.entries(termsIn(after)).filter((entry) => !isSame(...entry)))
}

async function saveBuiltIn(
  req: PayloadRequest,
  method: ShippingMethod,
  { price, ...terms }: Terms,
): Promise<void> {
  const main = mainRate(method)
  const rates = method.rates.map((rate) =>
    rate === main ? { ...rate, price: price ?? rate.price } : rate,
  )
  const confirms = can(req.user, 'settings') && method.standing !== 'confirmed'
  const data = {
    ...terms,
    ...(price !== undefined && { rates }),
    ...(confirms && { standing: 'confirmed' as const }),
  }
  if (Object.keys(data).length === 0) return
  const { locale, transactionID, user, i18n } = req
  await req.payload.update({
    ...{ collection: 'shipping-methods', id: method.id, data, fallbackLocale: false },
    context: { savesMethodsAsSettings: true },
    req: { locale, transactionID, user, i18n },
  })
}

/** An owner who saves the section has seen its prices, so that confirms them. */
const write: GlobalAfterChangeHook = async ({ doc, previousDoc, req }) => {
  const after = req.context.shippingSection?.values
  if (!after) return doc
  const before = await findMethods(req)
  for (const key of BUILT_IN_METHODS) {
    const changes = changedTerms(key, previousDoc.shipping, after)
    const isMissing = !before.some((each) => each.key === key)
    if (isMissing && Object.keys(changes).length > 0)
      await insertBuiltIn(req, standIn(key, doc.currency))
    const method = (isMissing ? await findMethods(req) : before).find((each) => each.key === key)
    if (method) await saveBuiltIn(req, method, changes)
  }
  requireDelivery(req, await findMethods(req), 'shipping.standard.enabled')
  return doc.shipping ? { ...doc, shipping: after } : doc
}

function withMethods({ hooks = {}, fields, ...global }: GlobalConfig): GlobalConfig {
  const { beforeOperation = [], beforeChange = [], afterChange = [] } = hooks
  return {
    ...global,
    fields: withSectionReader(fields, 'shipping', read),
    hooks: {
      ...hooks,
      beforeOperation: [...beforeOperation, noteSent],
      beforeChange: [...beforeChange, noteValues],
      // First, so that Activity finds the methods as they are saved.
      afterChange: [write, suggestInCurrency, ...afterChange],
    },
  }
}

export const methodsAsSettings: Plugin = (config) => ({
  ...config,
  globals: config.globals?.map((each) => (each.slug === settings.slug ? withMethods(each) : each)),
})
