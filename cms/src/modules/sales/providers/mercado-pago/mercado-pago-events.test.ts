import { createHmac } from 'node:crypto'
import { expect, test } from 'vitest'
import { readMercadoPagoEvent } from './mercado-pago-events'

function read(
  signed,
  { id = 'ORD01AB', requestId = 'r1', secret = 'ours', ts = '1700000000' } = {},
) {
  const v1 = createHmac('sha256', secret).update(signed).digest('hex')
  const headers = new Headers({ 'x-signature': `ts=${ts}, v1=${v1}` })
  if (requestId) headers.set('x-request-id', requestId)
  const body = Buffer.from(JSON.stringify({ data: { id: 'ORD-OTHER' } }))
  return readMercadoPagoEvent(null, 'ours', {
    body,
    headers,
    query: new URLSearchParams({ 'data.id': id }),
  })
}

test.each([
  ['as it is', 'id:ORD01AB;request-id:r1;ts:1700000000;', {}],
  ['in lower case', 'id:ord01ab;request-id:r1;ts:1700000000;', {}],
  ['and sent in lower case', 'id:ord01ab;request-id:r1;ts:1700000000;', { id: 'ord01ab' }],
  ['with milliseconds', 'id:ORD01AB;request-id:r1;ts:1700000000000;', { ts: '1700000000000' }],
  ['with no request id', 'id:ORD01AB;ts:1700000000;', { requestId: '' }],
])('an id that is signed %s names its order, whatever the body says', async (_, signed, sent) => {
  const { names } = await read(signed, sent)
  expect(names).toContain('ORD01AB')
  expect(names).not.toContain('ORD-OTHER')
})

test.each([
  ['another secret', 'id:ORD01AB;request-id:r1;ts:1700000000;', { secret: 'theirs' }],
  ['another id', 'id:ORD01AB;request-id:r1;ts:1700000000;', { id: 'ORD02CD' }],
  ['no id in the signature', 'request-id:r1;ts:1700000000;', {}],
])('%s is refused', async (_, signed, sent) => {
  expect(await read(signed, sent)).toBeNull()
})
