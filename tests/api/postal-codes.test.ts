import { expect, test } from 'vitest'
import { shopUrl, succeed, visitor } from '../support/api'
import { asOwner } from '../support/people'

const owner = await asOwner()

test('SEPOMEX’s file adds to what a postal code tells, whole or not at all', async ({
  onTestFinished,
}) => {
  const upload = (rows) =>
    fetch(`${shopUrl}/api/staff/postal-codes?locale=en`, {
      method: 'POST',
      headers: { Authorization: `JWT ${owner.token}` },
      body: Buffer.from(
        ['Aviso', 'd_codigo|d_asenta|d_tipo_asenta|D_mnpio', ...rows].join('\r\n'),
        'latin1',
      ),
    }).then((response) => response.json())
  const place = () => succeed(visitor.get('/shop/postal-codes/01000'))
  const bare = { postalCode: '01000', state: 'CMX', municipality: null, neighborhoods: [] }
  const row = '01000|Peñón de Ejemplo|Colonia|Álvaro Obregón'
  onTestFinished(() => owner.delete('/staff/postal-codes'))

  expect((await upload([row, '44100'])).error.message).toMatch(/^Row 4 /)
  expect(await place()).toEqual(bare)
  expect(await upload([row])).toEqual({ codes: 1 })
  expect(await upload(['44100|Centro|Colonia|Guadalajara'])).toEqual({ codes: 2 })
  expect(await place()).toEqual({
    ...bare,
    municipality: 'Álvaro Obregón',
    neighborhoods: ['Peñón de Ejemplo'],
  })
  expect(await succeed(owner.delete('/staff/postal-codes'))).toEqual({ codes: 0 })
})
