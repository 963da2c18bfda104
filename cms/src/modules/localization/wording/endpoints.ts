import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { endpoint } from '../../../platform/http/endpoint'
import { orNotFound } from '../../../platform/http/refusal'
import { readBody, routeParam } from '../../../platform/http/request-input'
import { listWording, saveWording } from './edit-wording'
import { loadWording } from './follow-wording'
import { wordingChangeSchema, type Wording } from './wording'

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
