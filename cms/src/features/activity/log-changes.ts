import { changesBetween, type Change } from '@vitrina/shared/activity/activity'
import { DEFAULT_LOCALE, textIn } from '@vitrina/shared/i18n/locales'
import { can } from '@vitrina/shared/people/roles'
import { ObjectId } from 'mongodb'
import type {
  CollectionAfterChangeHook,
  CollectionAfterDeleteHook,
  GlobalAfterChangeHook,
  PayloadRequest,
} from 'payload'
import { stored } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import type { Product, User } from '../../payload-types'
import { listings, type Listing } from '../listings/listing'
import { variantName } from '../listings/variant-name'
import { logActivity } from './activity-log'

function labelOf(listing: Listing, variantId: string): string {
  const variant = listing.variants.find(({ id }) => id === variantId)
  return variant ? variantName(listing, variant, DEFAULT_LOCALE) : ''
}

export const logPrices: CollectionAfterChangeHook<Product> = async ({
  doc,
  operation,
  previousDoc,
  req,
}) => {
  if (operation !== 'update') return
  // `doc` holds only what the caller selected.
  const saved = await stored(req.payload, 'products').findOne(
    { _id: new ObjectId(doc.id) },
    sessionOf(req),
  )
  const repriced = (saved?.variants ?? []).flatMap(({ id, price }) => {
    const from = previousDoc.variants.find((variant) => variant.id === id)?.price
    return from === undefined || from === price ? [] : { id, from, to: price }
  })
  const listing =
    repriced.length > 0 &&
    (await listings(req.payload).findOne({ product: doc.id }, sessionOf(req)))
  if (!listing) return

  const changes = repriced.map(({ id, ...prices }) => ({ what: labelOf(listing, id), ...prices }))
  await logActivity(req, { kind: 'price', subject: textIn(DEFAULT_LOCALE, listing.name), changes })
}

/** For a person's own adjustment. What an order moves is told by the order's entry. */
export async function logStock(
  req: PayloadRequest,
  variantId: string,
  change: Change,
): Promise<void> {
  const listing = await listings(req.payload).findOne({ 'variants.id': variantId }, sessionOf(req))
  const names = listing
    ? [textIn(DEFAULT_LOCALE, listing.name), labelOf(listing, variantId)]
    : [variantId]
  await logActivity(req, {
    kind: 'stock',
    subject: names.filter(Boolean).join(' · '),
    changes: [change],
  })
}

export const logSettings: GlobalAfterChangeHook = async ({ previousDoc, req }) => {
  if (!req.user) return
  const saved = await req.payload.findGlobal({
    slug: 'settings',
    locale: req.locale,
    fallbackLocale: false,
    req: { transactionID: req.transactionID },
  })
  const changes = changesBetween(previousDoc, saved).filter(
    ({ what }) => !/^(id|\w+edAt|globalType)$/.test(what),
  )
  await logActivity(req, { kind: 'settings', subject: '', changes })
}

function logRole(req: PayloadRequest, email: string, before?: User, after?: User): Promise<void> {
  const [from, to] = [before, after].map((user) =>
    user && can(user, 'backOffice') ? user.role : null,
  )
  return logActivity(req, {
    kind: 'role',
    subject: email,
    changes: from === to ? [] : [{ what: 'role', from, to }],
  })
}

export const logRoleChange: CollectionAfterChangeHook<User> = ({ data, doc, previousDoc, req }) =>
  logRole(req, data.email ?? doc.email, previousDoc, { ...previousDoc, ...data, ...doc })

export const logRemoval: CollectionAfterDeleteHook<User> = ({ doc, req }) =>
  logRole(req, doc.email, doc)
