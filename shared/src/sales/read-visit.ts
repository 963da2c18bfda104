import { asRecord } from '../platform/is-record'
import { MAX_UTM_LENGTH, UTM_FIELDS, type Visit } from './visit'

const HOST = /^[a-z\d_-]{1,63}(\.[a-z\d_-]{1,63}){1,7}$/

function tagIn(sent: unknown): string {
  if (typeof sent !== 'string') return ''
  const plain = sent.replace(/[\p{Cf}\p{Cs}]/gu, '').replace(/[\s\p{Cc}]+/gu, ' ')
  return [...plain.trim()].slice(0, MAX_UTM_LENGTH).join('').trimEnd()
}

/** Of a whole address too, whose path and query may be private. */
function hostIn(sent: unknown): string {
  if (typeof sent !== 'string') return ''
  const address = sent.includes('://') ? sent : `https://${sent}`
  const host = URL.canParse(address) ? new URL(address).hostname.toLowerCase() : ''
  return HOST.test(host) ? host : ''
}

/** Keeps what is usable of anything, since no link's oddities may stop an order. */
export function readVisit(sent: unknown): Visit {
  const given = asRecord(sent)
  const values = [
    ...UTM_FIELDS.map((field) => [field, tagIn(given[field])] as const),
    ['referrer', hostIn(given.referrer)] as const,
  ]
  return Object.fromEntries(values.filter(([, value]) => value))
}
