import { csvLine } from '@vitrina/shared/platform/csv'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { newId, toId } from '../../../platform/database/ids'
import { changesOf } from './merge-person'
import { actionOf, planCustomers } from './plan-customers'
import { readCustomers } from './read-customers'

const HEADER = [
  'Nombre completo',
  'Correo',
  'Teléfono',
  'Calle',
  'Ciudad o municipio',
  'Notas',
  'Acepta promociones',
]
const PHONE = '+523311223344'

/** Gives the plans, and the shop as they would leave it. */
async function importInto(shop, rows, header = HEADER) {
  const bytes = Buffer.from([header, ...rows].map(csvLine).join(''))
  const { people } = await readCustomers(bytes, {}, 'UTC')
  const { plans, warnings } = await planCustomers(people, shop)
  const after = new Map(shop.map((customer) => [String(customer._id), customer]))
  for (const { id, merged } of plans) after.set(id, { ...merged, _id: toId(id) })
  return {
    shop: [...after].sort(([a], [b]) => a.localeCompare(b)).map(([, customer]) => customer),
    actions: plans.map(actionOf),
    changes: plans.flatMap(({ stored, merged }) => changesOf(stored, merged)),
    warnings: warnings.map(({ code, row }) => `${code} ${row}`),
  }
}

const stored = (fields) => ({ _id: newId(), name: 'Ana Peña', ...fields })
const consent = (accepts, source) => ({ accepts, source, at: new Date(0) })

test('rows are one customer by email, else by phone and name, in any order', async () => {
  const { shop, warnings } = await importInto(
    [],
    [
      ['ANA  PENA', '', '33 1122 3344', 'Juárez 9'],
      ['Ana Peña', 'ana@example.com', PHONE, 'Hidalgo 3'],
      ['Ana P.', 'ANA@example.com', '55 1234 5678'],
      ['Luz Peña', '', PHONE],
      ['Ana Peña'],
    ],
  )
  expect(shop).toMatchObject([
    {
      name: 'Ana Peña',
      addresses: [{ street: 'Hidalgo 3' }, { street: 'Juárez 9' }],
      notes: 'Nombre completo: Ana P.\nTeléfono: +525512345678',
    },
    { name: 'Luz Peña' },
    { name: 'Ana Peña', email: null, phone: null },
  ])
  expect(warnings).toEqual(['sameCustomer 4', 'sameCustomer 2', 'joinedRows null'])
})

test('what the shop has is completed, and never replaced or blanked', async () => {
  const ana = stored({
    email: 'ana@example.com',
    phone: PHONE,
    notes: 'Talla M',
    addresses: [{ id: 'a', municipality: 'León' }],
  })
  const { changes, warnings } = await importInto(
    [ana],
    [['Anita', 'ana@example.com', '55 1234 5678', 'Hidalgo 3', 'LEON', 'Paga tarde\ntalla m']],
  )
  expect(changes).toEqual([
    { field: 'notes', from: 'Talla M', to: 'Talla M\nPaga tarde' },
    { field: 'address', from: 'León', to: 'Hidalgo 3, León' },
  ])
  expect(warnings).toEqual(['keepsValue 2', 'keepsValue 2'])
})

test('a walk-in gets their email, and someone who had no name gets one', async () => {
  const shop = [
    stored({ phone: PHONE }),
    stored({ name: 'eva@example.com', email: 'eva@example.com' }),
  ]
  const { changes } = await importInto(shop, [
    ['Ana Peña', 'ana@example.com', PHONE],
    ['Eva', 'eva@example.com'],
  ])
  expect(changes).toEqual([
    { field: 'email', from: null, to: 'ana@example.com' },
    { field: 'name', from: 'eva@example.com', to: 'Eva' },
  ])
})

test.each([
  [undefined, ['sí'], true, []],
  [undefined, ['sí', 'no'], false, ['sameCustomer 3', 'joinedRows null']],
  [undefined, ['no', 'sí'], false, ['sameCustomer 3', 'keepsNo 3', 'joinedRows null']],
  [consent(false, 'shopify'), ['sí'], false, ['keepsNo 2']],
  [consent(true, 'shopify'), ['no'], false, []],
  [consent(true, 'shopify'), [''], true, []],
  [consent(true, 'staff'), ['no'], true, ['keepsYes 2']],
])('consent %j and the answers %j give %j', async (marketing, answers, accepts, expected) => {
  const rows = answers.map((answer) => ['', 'ana@example.com', '', '', '', '', answer])
  const { shop, warnings } = await importInto(
    [stored({ email: 'ana@example.com', marketing })],
    rows,
  )
  expect([shop[0].marketing.accepts, warnings]).toEqual([accepts, expected])
})

test('what doesn’t fit in the notes or the addresses is named', async () => {
  const rows = Array.from({ length: 11 }, (_, at) => [
    'Ana',
    'ana@example.com',
    '',
    `Hidalgo ${at}`,
    '',
    String(at).repeat(480),
  ])
  const { warnings } = await importInto([], rows)
  expect(warnings.slice(-3)).toEqual(['notesFull 12', 'addressesFull 12', 'joinedRows null'])
})

const IDS = ['1', '2', '3'].map((digit) => digit.repeat(24))
const anyRows = fc.array(
  fc.tuple(
    fc.oneof(
      fc.constantFrom('', 'Ana', 'ANA', 'Ána', 'Eva', 'a@example.com', PHONE, '=1', '…'),
      fc.string(),
    ),
    fc.constantFrom(
      '',
      '',
      '',
      'a@example.com',
      'B@example.com',
      'a@example.com; c@example.com',
      'a@',
      'x\ny',
    ),
    fc.constantFrom(
      '',
      '',
      PHONE,
      '55 1234 5678',
      '5512345678 / 3311223344',
      '12',
      '3311223344 ext 2',
    ),
    fc.oneof(fc.constantFrom('', 'Hidalgo 3', 'hidalgo #3', '#'), fc.string()),
    fc.constantFrom('', 'León', 'LEON', 'Tulum'),
    fc.oneof(
      fc.constantFrom('', 'a\n\nb', 'b', 'x'.repeat(2600), 'y'.repeat(2600), 'z'.repeat(5001)),
      fc.string({ unit: 'grapheme' }),
    ),
    fc.constantFrom('', 'sí', 'no', 'tal vez'),
    fc.constantFrom('', 'Shopify', 'Equipo de la tienda'),
    fc.constantFrom('', '', ...IDS),
  ),
  { maxLength: 14 },
)

test('importing any file twice changes nothing the second time, whatever the shop held', async () => {
  const ownHeader = [...HEADER, 'Origen de su respuesta', 'ID de Vitrina']
  await fc.assert(
    fc.asyncProperty(anyRows, anyRows, fc.boolean(), async (earlier, rows, isOwn) => {
      const header = isOwn ? ownHeader : [...HEADER, 'A', 'B']
      const before = await importInto([], earlier, ownHeader)
      const first = await importInto(before.shop, rows, header)
      const second = await importInto(first.shop, rows, header)
      expect(second.changes).toEqual([])
    }),
    { seed: 2026, numRuns: 250 },
  )
}, 60_000)

test('a name is the same however its apostrophe was typed', async () => {
  const shop = [stored({ name: "Ana O'Brien", phone: PHONE })]
  expect((await importInto(shop, [['Ana O’Brien', '', PHONE]])).actions).toEqual(['skip'])
})

test('someone new who has the name of a customer without a phone is pointed out', async () => {
  const { actions, warnings } = await importInto(
    [stored({})],
    [['Ana Peña', '', PHONE, 'N/A', '', '-']],
  )
  expect([actions, warnings]).toEqual([['create'], ['namesakeCustomers null']])
  const { shop } = await importInto([], [['Eva', '', PHONE, 'N/A', '', '-']])
  expect(shop).toMatchObject([{ notes: '', addresses: [] }])
})
