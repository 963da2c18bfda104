import type { SubscriberList } from '@vitrina/shared/audience/audience-views'
import type { Cell } from '@vitrina/shared/platform/csv'
import { todayIn } from '@vitrina/shared/platform/shop-days'
import type { PayloadRequest } from 'payload'
import type { Paging } from '../../../platform/database/paging'
import { say } from '../../../platform/http/language'
import { csvDownload } from '../../../platform/spreadsheets/csv-download'
import {
  consentOf,
  pageSubscribers,
  streamSubscribers,
  type StoredCustomer,
} from '../../people/store/customers'
import { readSettings } from '../../settings/read-settings'

/** Someone who only subscribed has her email for a name. */
const nameOf = ({ name, email }: StoredCustomer): string => (name === email ? '' : name)

export async function listSubscribers(
  req: PayloadRequest,
  { q = '', ...paging }: Paging & { q?: string },
): Promise<SubscriberList> {
  const page = await pageSubscribers(req.payload, q, paging)
  const items = page.items.flatMap((customer) => {
    const consent = consentOf(customer)
    const who = { id: String(customer._id), name: nameOf(customer), email: customer.email ?? '' }
    return consent ? { ...who, ...consent, at: consent.at.toISOString() } : []
  })
  return { ...page, items }
}

/** In English whoever asks, since mailing services match their fields by these. */
const HEADERS = ['Email', 'Name', 'Language', 'Consent date', 'Consent source', 'Consent text']

async function* rowsOf(req: PayloadRequest): AsyncGenerator<Cell[]> {
  yield HEADERS
  for await (const customer of streamSubscribers(req.payload)) {
    const { locale, at, source, wording } = consentOf(customer) ?? {}
    yield [customer.email, nameOf(customer), locale, at?.toISOString(), source, wording]
  }
}

export async function exportSubscribers(req: PayloadRequest): Promise<Response> {
  const name = `${say(req, 'audience.newsletter.file')}-${todayIn((await readSettings(req)).timeZone)}.csv`
  return csvDownload(req, name, rowsOf(req))
}
