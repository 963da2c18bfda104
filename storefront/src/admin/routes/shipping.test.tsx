import { screen, waitFor, within } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { MethodList } from '~/admin/sales/shipping/method-list'
import { parseKilos } from '~/admin/sales/shipping/method-draft'
import { TryAddress } from '~/admin/sales/shipping/try-address'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'

const PATH = '/api/staff/shipping-methods'
const standard = {
  ...{ id: 's', key: 'standard', enabled: true, standing: 'confirmed', version: 'one' },
  ...{ name: { es: 'Estándar', en: 'Standard' }, estimate: { es: '', en: '' } },
  rates: [{ upToGrams: 20_000, price: 99_00 }],
  freeAbove: 1500_00,
}
const local = {
  ...{ ...standard, id: 'l', key: 'local', name: { es: 'Moto', en: '' }, freeAbove: null },
  rates: [{ postalCodes: '44100-44999', price: 60_00 }],
}

function Page() {
  return (
    <>
      <MethodList />
      <TryAddress defaultWeight={500} />
    </>
  )
}

/** Answers each save with the next reply, and gives the bodies that were sent. */
async function open(items, ...replies) {
  const sent = []
  const save = async ({ request }) => {
    sent.push(await request.json())
    return replies.shift() ?? HttpResponse.json(standard)
  }
  mockApi.use(
    http.get(PATH, () => HttpResponse.json({ items })),
    http.post(PATH, save),
    http.patch(`${PATH}/:id`, save),
  )
  const { user } = await renderRoute({ '/': { default: Page } }, { url: '/' })
  await screen.findByRole('heading', { name: 'Standard' })
  return { user, sent }
}

const dialog = () => within(document.querySelector('dialog'))
const save = (user) => user.click(document.querySelector('dialog [type=submit]'))

test.each([
  ['2.5', 2500],
  ['2,5 kg', 2500],
  ['.25', 250],
  ['1,500', null],
  ['0.0001', null],
  ['500 g', null],
])('%s kilos are %s grams', (typed, grams) => {
  expect(parseKilos(typed)).toBe(grams)
})

test('a rate for some postal codes must name one, or it would go everywhere', async () => {
  const { user, sent } = await open([standard])
  await user.click(screen.getByText('Add a delivery method'))
  await user.type(dialog().getByLabelText('Name in Spanish'), 'Moto')
  await user.type(dialog().getByLabelText('Price (MXN)'), '60')
  await user.click(dialog().getByLabelText('Some postal codes'))
  await save(user)
  const codes = dialog().getByLabelText('Postal codes')
  await waitFor(() => expect(codes).toHaveAccessibleDescription(/Add at least one/))
  expect(sent).toEqual([])

  await user.type(codes, '44100')
  await save(user)
  await screen.findByText('Delivery method saved')
  const rates = [{ states: [], postalCodes: '44100', upToGrams: null, price: 60_00 }]
  expect(sent).toEqual([{ name: { es: 'Moto' }, estimate: {}, rates }])
})

test('a rate below one that covers it says so, until it is moved up', async () => {
  const { user } = await open([standard])
  await user.click(screen.getByLabelText('Edit Standard'))
  await user.click(dialog().getByText('Another area or weight'))
  const rate = within(dialog().getByRole('group', { name: 'Rate 2' }))
  await user.type(rate.getByLabelText('Price (MXN)'), '60')
  await user.type(rate.getByLabelText('Up to (kg)'), '5')
  await user.click(rate.getByLabelText('Some states'))
  await user.selectOptions(rate.getByLabelText('States'), 'Jalisco')
  expect(rate.getByText(/would never apply/)).toBeVisible()

  await user.click(rate.getByRole('button', { name: /up/i }))
  expect(dialog().queryByText(/would never apply/)).toBeNull()
})

test('what someone else changed meanwhile is shown and kept', async () => {
  const { user, sent } = await open([standard], refusal('edited_meanwhile'))
  const theirs = { ...standard, rates: [{ price: 120_00 }], version: 'two' }
  mockApi.use(http.get(`${PATH}/s`, () => HttpResponse.json(theirs)))
  await user.click(screen.getByLabelText('Edit Standard'))
  await user.type(dialog().getByLabelText(/Delivery time in English/), 'Soon')
  await save(user)
  expect(await dialog().findByRole('alert')).toHaveTextContent('All of Mexico: MX$120.00')
  expect(dialog().getByLabelText('Price (MXN)')).toHaveValue('120.00')

  await save(user)
  await screen.findByText('Delivery method saved')
  expect(sent[1]).toEqual({ name: {}, estimate: { en: 'Soon' }, version: 'two' })
})

test('a suggestion is confirmed as it was seen, with one tap', async () => {
  const { user, sent } = await open([{ ...standard, standing: 'suggested' }])
  expect(screen.getByText(/don’t see it until you confirm/)).toBeVisible()
  await user.click(screen.getByLabelText('Confirm Standard'))
  await screen.findByText('“Standard” is confirmed')
  expect(sent).toEqual([{ version: 'one' }])
})

test('an address shows each price, or why there is none', async () => {
  const { user } = await open([standard, local])
  const box = within(screen.getByRole('group', { name: 'Try an address' }))
  const offers = () => box.getAllByRole('listitem').map(({ textContent }) => textContent)
  await user.type(box.getByLabelText('Postal code'), '22000')
  await user.type(box.getByLabelText('Purchase (MXN)'), '2,000')
  expect(offers()).toEqual(['StandardFree', 'MotoThis postal code is not covered.'])

  await user.clear(box.getByLabelText('Postal code'))
  await user.type(box.getByLabelText('Postal code'), '44100')
  await user.type(box.getByLabelText('Weight (kg)'), '180')
  expect(offers()).toEqual(['StandardThe parcel is over the weight limit.', 'MotoMX$60.00'])
})

test('switching pickup off says how many products have no other way to leave', async () => {
  mockApi.use(http.get('/api/products/count', () => HttpResponse.json({ totalDocs: 2 })))
  const pickup = { ...local, key: 'pickup', name: { es: 'Recoger', en: 'Pickup' } }
  const { user } = await open([standard, pickup])
  await user.click(screen.getByLabelText('Edit Pickup'))
  await user.click(dialog().getByLabelText('Offer it at checkout'))
  expect(await dialog().findByText(/2 products are for pickup only/)).toBeVisible()
})
