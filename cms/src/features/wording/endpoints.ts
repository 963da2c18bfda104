import { LOCALES } from '@vitrina/shared/i18n/locales'
import { wordingChangeSchema, type Wording } from '@vitrina/shared/wording/wording'
import type { PayloadRequest } from 'payload'
import { endpoint } from '../../lib/endpoint'
import { orNotFound } from '../../lib/refusal'
import { readBody, routeParam } from '../../lib/request-input'
import { inTransaction } from '../../lib/transaction'
import { loadWording } from './follow-wording'
import { listWording } from './list-wording'
import { saveWording } from './save-wording'

async function changeWording(req: PayloadRequest): Promise<Wording> {
  const id = routeParam(req, 'id')
  const { texts } = await readBody(req, wordingChangeSchema)
  await inTransaction(req, async (req) => {
    for (const locale of LOCALES) {
      const text = texts[locale]
      if (text !== undefined) await saveWording(req, { id, locale, text })
    }
  })
  await loadWording(req.payload)
  return orNotFound((await listWording(req)).find((message) => message.id === id))
}

export const wordingEndpoints = [
  endpoint({ method: 'get', path: '/staff/wording', access: 'wording', handle: listWording }),
  endpoint({
    method: 'patch',
    path: '/staff/wording/:id',
    access: 'wording',
    handle: changeWording,
  }),
]
