import { MAX_QUERY_LENGTH } from '@vitrina/shared/catalog/search-terms'
import type { Document } from 'mongodb'
import { matchingPerson } from '../../people/store/customers'

/** Fewer characters of a phone or a tracking number would match by chance. */
const SHORTEST_PART = 4

/** A few digits may be an order's number. More are a phone, or a tracking number. */
export function orderNumberIn(text: string): number | null {
  const digits = /^#?(\d{1,7})$/.exec(text)?.[1]
  return digits ? Number(digits) : null
}

const like = ($regex: string): Document => ({ $regex, $options: 'i' })

/** The ways in which an order can match what staff typed. Each field needs an index. */
function waysToMatch(text: string): Document[] {
  const number = orderNumberIn(text)
  if (number !== null && text.startsWith('#')) return [{ number }]

  const characters = text.slice(0, MAX_QUERY_LENGTH).match(/[\p{L}\p{N}]/gu) ?? []
  // Carriers print their numbers in groups, and people type them with or without the gaps.
  const pattern = characters.join('[\\W_]*')
  const isLongEnough = characters.length >= SHORTEST_PART
  const byCode = pattern ? [{ discountCode: like(`^${pattern}$`) }] : []
  if (number !== null) {
    const ending = like(`${pattern}$`)
    const byEnding = [{ 'buyer.phone': ending }, { 'shipment.tracking': ending }]
    return [{ number }, ...byCode, ...(isLongEnough ? byEnding : [])]
  }
  const byTracking = isLongEnough ? [{ 'shipment.tracking': like(pattern) }] : []
  return [{ $and: [{}, ...matchingPerson(text, 'buyer.')] }, ...byCode, ...byTracking]
}

export function matchingOrder(text: string): Document {
  return { $or: waysToMatch(text) }
}
