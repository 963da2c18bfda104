import {
  REFUSAL_STATUSES,
  type RefusalBody,
  type RefusalCode,
} from '@vitrina/shared/platform/refusal'
import { http, HttpResponse } from 'msw'
import { setupServer } from 'msw/node'
import { site } from './site-fixture'

/** Add a test's answers with `mockApi.use(...)`. Any other request is an error. */
export const mockApi = setupServer(
  http.get('/api/shop/site', () => HttpResponse.json(site)),
  http.get('/api/shop/postal-codes/:postalCode', ({ params }) =>
    HttpResponse.json({ ...params, state: null, municipality: null, neighborhoods: [] }),
  ),
  http.get('/api/shop/account/ways', () => HttpResponse.json({ providers: [], channels: [] })),
  http.get('/api/messages/count', () => HttpResponse.json({ totalDocs: 0 })),
  http.get('/api/shop/redirect', () => refusal('not_found')),
)

export function refusal(code: RefusalCode, extra: Partial<RefusalBody['error']> = {}) {
  return HttpResponse.json(
    { error: { code, message: '', ...extra } },
    { status: REFUSAL_STATUSES[code] },
  )
}
