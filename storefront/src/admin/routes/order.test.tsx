import { screen, waitFor, within } from '@testing-library/react'
import { trackingLink } from '@vitrina/shared/sales/carriers'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { orderLine, UNCHANGED } from '~/testing/order-fixtures'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as orderRoute from './order'
import * as ordersRoute from './orders'
import * as signedIn from './signed-in'

const PATH = '/api/staff/orders/1001'
const placedAt = '2027-01-01T01:50:00Z'
const unpaid = {
  ...{ ...UNCHANGED, balance: 150_000, due: 150_000, unpaid: 150_000 },
  ...{ number: 1001, token: 'token', placedAt, locale: 'es', currency: 'MXN', lines: [] },
  ...{ status: 'processing', paymentStatus: 'awaiting', payment: 'transfer', delivery: 'standard' },
  ...{ subtotal: 150_000, discount: 0, shipping: 0, tax: 20_690, total: 150_000 },
  ...{ amountPaid: 0, amountRefunded: 0, refundDue: 0, refundable: 0, payments: [], refunds: [] },
  ...{ channel: 'shop', visit: {}, shipment: null, whatsAppMessage: 'Hola' },
  customer: { name: 'Ana', email: 'ana@example.com', phone: '+525512345678' },
  history: [{ at: placedAt, move: 'placed', amount: null, by: null, note: null }],
  promotions: [],
}
const paid = {
  ...unpaid,
  ...{
    paymentStatus: 'paid',
    amountPaid: 150_000,
    refundable: 150_000,
    balance: 0,
    due: 0,
    unpaid: 0,
  },
  payments: [{ id: 'a', method: 'card', state: 'paid', amount: 150_000, refundable: 150_000 }],
}
const shipment = {
  carrier: 'DHL',
  tracking: '111',
  url: trackingLink({ carrier: 'DHL', tracking: '111' }),
}
const shipped = { ...paid, status: 'shipped', shipment }
const toPickUp = { ...unpaid, delivery: 'pickup', payment: 'in-store' }
const cancelled = { ...paid, status: 'cancelled', refundDue: 150_000 }

const delivered = { ...paid, status: 'delivered', lines: [orderLine()] }
const [CHANGE, CREDIT, CANCEL] = ['Change or return', 'Give store credit', 'Cancel order']

const answer = (path, body) => http.get(path, () => HttpResponse.json(body))
const tillsWith = (refundsDue) =>
  answer('/api/staff/tills', { ...listOf([{ refundsDue }]), open: {} })
const actions = () =>
  [...screen.getByLabelText('Actions').children].map(({ textContent }) => textContent)
const dialog = () => within(document.querySelector('dialog'))

function render(url, role, ...handlers) {
  const me = answer('/api/users/me', { user: { email: 'staff@example.com', role } })
  mockApi.use(...handlers, me, answer('/api/staff/failed-emails', listOf([])), tillsWith([]))
  const pages = { '/admin/orders': ordersRoute, '/admin/orders/:number': orderRoute }
  return renderRoute(pages, { url, layout: signedIn })
}

async function open(order, role = 'admin') {
  const { user } = await render('/admin/orders/1001', role, answer(PATH, order))
  await screen.findByText('History')
  return user
}

/** Answers an action with each reply in turn, and gives the bodies that were sent. */
function record(action, ...replies) {
  const bodies = []
  mockApi.use(
    http.post(`${PATH}/${action}`, async ({ request }) => {
      bodies.push(await request.json())
      return replies.shift()
    }),
  )
  return bodies
}

test.each([
  ['an unpaid', 'admin', unpaid, ['Mark as paid', CHANGE, CANCEL]],
  ['a paid', 'admin', paid, ['Mark as shipped', 'Mark as delivered', CHANGE, 'Refund', CANCEL]],
  ['a shipped', 'staff', shipped, ['Mark as delivered', 'Correct the tracking', CHANGE, CANCEL]],
  ['a pickup', 'staff', toPickUp, ['Mark as paid', 'Ready for pickup', CHANGE, CANCEL]],
  ['a ready', 'staff', { ...toPickUp, readyAt: placedAt }, ['Mark as paid', CHANGE, CANCEL]],
  ['a returned', 'staff', { ...delivered, refundDue: 100 }, [CHANGE, CREDIT]],
  ['a counter', 'staff', { ...delivered, mayBeVoided: true }, [CHANGE, 'Void sale']],
  [
    'an exchanged',
    'staff',
    { ...delivered, awaitsReplacement: true },
    ['Mark as shipped', 'Mark as delivered', CHANGE],
  ],
  ['a cancelled', 'admin', cancelled, ['Refund', CREDIT, 'Mark as settled']],
  ['a settled', 'admin', { ...cancelled, resolved: true }, ['Refund', CREDIT]],
  ['a refunded', 'admin', { ...cancelled, refundDue: 0, refundable: 0 }, []],
])('%s order offers the %s only what is allowed', async (_, role, order, expected) => {
  await open(order, role)
  expect(actions()).toEqual(expected)
})

test('an answer about two refunds that someone else gave first says so', async () => {
  const refund = { id: 'b', twin: 'a', amount: 300_00, state: 'done', at: '2026-12-31T18:00:00Z' }
  const user = await open({ ...paid, refunds: [refund] })
  mockApi.use(
    answer(PATH, paid),
    http.post(`${PATH}/twin-refund`, () => refusal('not_allowed')),
  )
  await user.click(screen.getByText('Twice: they are separate'))
  await user.click(await screen.findByText('Count both'))
  expect(await screen.findByText(/Someone else had already answered/)).toBeVisible()
})

test('a flagged order is marked in the list, and says why when opened', async () => {
  const { user } = await render(
    '/admin/orders',
    'staff',
    answer('/api/staff/orders', listOf([{ ...cancelled, flagged: true }])),
    answer(PATH, { ...cancelled, payments: [{ ...paid.payments[0], dispute: 'open' }] }),
  )
  await screen.findByText('Needs attention')
  await user.click(screen.getByText('#1001'))
  const due = await screen.findByText('A refund of MX$1,500.00 is due')
  expect(due.parentElement).toHaveTextContent('Only an admin can refund.')
  expect(screen.getByText('The buyer disputed the charge')).toBeVisible()
  expect(screen.queryByText('Record the outcome')).toBeNull()
  expect(screen.getByText('Message on WhatsApp')).toHaveAttribute(
    'href',
    'https://wa.me/525512345678?text=Hola',
  )
  expect(screen.getByText('Order placed').parentElement).toHaveTextContent('Dec 31, 2026')
})

test.each([
  ['On hold', unpaid],
  ['On hold', { ...unpaid, paymentStatus: 'failed' }],
  ['Processing', paid],
  ['Ready for pickup', { ...toPickUp, readyAt: placedAt }],
])('the list and the order both read "%s"', async (label, order) => {
  const handlers = [answer('/api/staff/orders', listOf([order])), answer(PATH, order)]
  const { user } = await render('/admin/orders', 'staff', ...handlers)
  const link = await screen.findByText('#1001')
  expect(link.closest('tr')).toHaveTextContent(label)

  await user.click(link)
  await screen.findByText('History')
  expect(screen.getByText(label)).toBeVisible()
})

test('products are named in the language of whoever reads', async () => {
  const line = {
    ...{ variantId: 'a', name: 'Blusa', variantName: 'Negro', quantity: 1 },
    ...{ unitPrice: 150_000, total: 150_000, discount: 0 },
    translated: { name: 'Blouse', variantName: 'Black' },
  }
  await open({ ...paid, lines: [line] })
  expect(screen.getByText('Blouse').closest('li')).toHaveTextContent('Black')
})

test('an order from the shop shows its visit, and its channel cannot be changed', async () => {
  await open({ ...paid, visit: { referrer: 'l.instagram.com', utmCampaign: '<b>Madres</b>' } })
  expect(screen.getByText('Source').nextElementSibling).toHaveTextContent(/^instagram$/)
  expect(screen.getByText('Campaign (UTM)').nextElementSibling).toHaveTextContent('<b>Madres</b>')
  expect(screen.queryByLabelText('Channel')).toBeNull()
})

test('a sale’s channel is corrected on its page, and goes back if that fails', async () => {
  const user = await open({ ...paid, channel: 'counter' })
  const changed = HttpResponse.json({ ...paid, channel: 'whatsapp' })
  const bodies = record('channel', refusal('unavailable'), changed)
  const channel = screen.getByLabelText('Channel')

  await user.selectOptions(channel, 'WhatsApp')
  await waitFor(() => expect(channel).toBeInvalid())
  await waitFor(() => expect(channel).toHaveValue('counter'))
  await user.selectOptions(channel, 'WhatsApp')

  await screen.findByText('Channel saved')
  expect(channel).toHaveValue('whatsapp')
  expect(bodies).toEqual([{ channel: 'whatsapp' }, { channel: 'whatsapp' }])
})

test('a free order names no way to pay', async () => {
  const payments = [{ ...paid.payments[0], method: 'transfer', amount: 0 }]
  await open({ ...paid, total: 0, amountPaid: 0, payments })
  expect(screen.getAllByText('No charge')).toHaveLength(2)
  expect(screen.queryByText(/Bank transfer|^Paid$/)).toBeNull()
})

test.each([
  ['due', /only while it is open/],
  ['done', /no longer has their name/],
])('says that the buyer’s erasure is %s', async (erasure, words) => {
  await open({ ...paid, erasure })
  expect(screen.getByText(words)).toBeVisible()
})

test('an order that does not exist says so', async () => {
  await render(
    '/admin/orders/1001',
    'staff',
    http.get(PATH, () => refusal('not_found')),
  )
  expect(await screen.findByText('There is no such order')).toBeVisible()
})

test('a refund that was waiting at a count can be kept out of the open till', async () => {
  const user = await open(cancelled)
  mockApi.use(tillsWith([{ order: 1001, amount: 150_000 }]))
  const bodies = record('refund', HttpResponse.json(paid))
  await user.click(screen.getByText('Refund'))
  await user.click(screen.getByLabelText('I returned the money myself'))
  await user.click(await screen.findByLabelText(/^This money went back before the last count/))
  await user.click(screen.getByText('Confirm refund'))
  await waitFor(() => expect(bodies).toMatchObject([{ outsideTill: true }]))
})

test('a refund keeps its amount and key through a failure, and the next has a new key', async () => {
  const user = await open(paid)
  const bodies = record(
    'refund',
    refusal('unavailable'),
    HttpResponse.json(paid),
    HttpResponse.json(paid),
  )
  await user.click(screen.getByText('Refund'))
  expect(dialog().getByText(/provider returns the money/)).toBeVisible()
  await user.type(screen.getByLabelText('Amount (MXN)'), '1,200.5')
  await user.click(screen.getByText('Confirm refund'))
  await dialog().findByRole('alert')
  await user.click(screen.getByText('Confirm refund'))
  await waitFor(() => expect(document.querySelector('dialog')).toBeNull())

  await user.click(screen.getByText('Refund'))
  await user.click(screen.getByText('All'))
  await user.click(screen.getByLabelText('I returned the money myself'))
  expect(dialog().getByText(/This only records it/)).toBeVisible()
  await user.click(screen.getByText('Confirm refund'))
  await waitFor(() => expect(bodies).toHaveLength(3))
  expect(bodies[0]).toMatchObject({ amount: 120_050, manual: false })
  expect(bodies[1]).toEqual(bodies[0])
  expect(bodies[2]).toMatchObject({ amount: 150_000, manual: true })
  expect(bodies[2].key).not.toBe(bodies[0].key)
})

test('an OXXO payment is returned by the owner, though a provider took it', async () => {
  const user = await open({ ...paid, payments: [{ ...paid.payments[0], method: 'oxxo' }] })
  await user.click(screen.getByText('Refund'))
  expect(dialog().getByText(/You return the money yourself/)).toBeVisible()
})

test('an action that came too late refreshes the order and keeps what was typed', async () => {
  const user = await open(paid)
  await user.click(screen.getByText('Mark as shipped'))
  await user.selectOptions(screen.getByLabelText('Carrier'), 'DHL')
  mockApi.use(answer(PATH, cancelled))
  record('ship', refusal('not_allowed'))
  await user.click(screen.getByText('Confirm shipment'))
  await waitFor(() => expect(actions()).toEqual(['Refund', CREDIT, 'Mark as settled']))
  expect(dialog().getByRole('alert')).toHaveTextContent('The order has changed')
  expect(screen.getByLabelText('Carrier')).toHaveValue('DHL')
})

test('a correction sends only what was changed, so that the link follows it', async () => {
  const user = await open(shipped)
  let sent
  mockApi.use(
    http.patch(PATH, async ({ request }) => {
      sent = await request.json()
      return HttpResponse.json(shipped)
    }),
  )
  await user.click(screen.getByText('Correct the tracking'))
  expect(dialog().getByText('We will email ana@example.com.')).toBeVisible()
  await user.type(dialog().getByLabelText(/Tracking number/), '2')
  await user.click(screen.getByText('Save correction'))
  await screen.findByText('Tracking saved')
  expect(sent).toEqual({ shipment: { tracking: '1112' } })
})

test('a typed link that another carrier outdates is cleared where it shows', async () => {
  const url = 'https://example.com/r/9'
  const user = await open({ ...shipped, shipment: { carrier: 'DHL', tracking: '111', url } })
  await user.click(screen.getByText('Correct the tracking'))
  await user.type(dialog().getByLabelText(/Tracking number/), '2')
  expect(dialog().getByLabelText(/Tracking link/)).toHaveValue(url)
  await user.selectOptions(dialog().getByLabelText('Carrier'), 'FedEx')
  expect(dialog().getByLabelText(/Tracking link/)).toHaveValue('')
})

test.each([true, false])('cancelling a shipped order sends restock: %s', async (restock) => {
  const user = await open(shipped)
  const bodies = record('cancel', HttpResponse.json(cancelled))
  await user.click(screen.getByText('Cancel order'))
  if (restock) await user.click(screen.getByLabelText(/back into stock/))
  await user.click(screen.getByText('Yes, cancel it'))
  await screen.findByText('A refund of MX$1,500.00 is due')
  expect(bodies).toMatchObject([{ restock }])
})

test('an order shows the emails that did not reach its buyer', async () => {
  const failure = { id: 'f', subject: 'How to pay', createdAt: placedAt, state: 'stopped' }
  const failures = http.get('/api/staff/failed-emails', ({ request }) =>
    HttpResponse.json(listOf(request.url.includes('orders%2F1001') ? [failure] : [])),
  )
  await render('/admin/orders/1001', 'staff', answer(PATH, unpaid), failures)
  expect(await screen.findByRole('group', { name: 'How to pay' })).toHaveTextContent('Try again')
})

function previewOf(difference) {
  const removed = [orderLine({ quantity: 1, total: -difference })]
  const change = { at: placedAt, removed, added: [], shippingDifference: 0, difference }
  return { ...delivered, total: 150_000 + difference, refundDue: -difference, changes: [change] }
}

test('a return starts from the buyer’s request, and is sent again as it was after a lost answer', async () => {
  const returnRequest = {
    state: 'accepted',
    kind: 'return',
    reason: 'defect',
    lines: [orderLine({ quantity: 1 })],
  }
  const user = await open({ ...delivered, returnRequest }, 'staff')
  record('changes/preview', HttpResponse.json(previewOf(-50_000)))
  const sent = record('changes', HttpResponse.error(), HttpResponse.json(previewOf(-50_000)))

  await user.click(screen.getByRole('button', { name: CHANGE }))
  expect(await dialog().findByText(/will be owed MX\$500.00/)).toBeVisible()
  expect(dialog().getByLabelText('Goes back into stock')).not.toBeChecked()
  await user.click(dialog().getByText('Confirm change'))
  await dialog().findByText(/not answering/)
  await user.click(dialog().getByText('Confirm change'))

  expect(await screen.findByText('A refund of MX$500.00 is due')).toBeVisible()
  expect(sent[1]).toEqual(sent[0])
  expect(sent[0]).toMatchObject({
    remove: [{ variantId: 'm', quantity: 1, restock: false, reason: 'defect' }],
    ...{ expectedTotal: 100_000, seenChanges: 0, refundShipping: false },
  })
})

test('a change whose preview is refused says why, and can’t be confirmed', async () => {
  const user = await open(delivered)
  record(
    'changes/preview',
    refusal('invalid', { fields: { 'remove.0.quantity': 'No longer there.' } }),
  )
  const sent = record('changes')

  await user.click(screen.getByRole('button', { name: CHANGE }))
  await user.click(dialog().getByLabelText('One more'))
  expect(await dialog().findByText('No longer there.')).toBeVisible()
  await user.click(dialog().getByText('Confirm change'))

  expect(sent).toEqual([])
})

test('a deposit that a colleague recorded meanwhile is told, and the next try is for what is left', async () => {
  const user = await open(toPickUp)
  const partly = { ...toPickUp, paymentStatus: 'partly-paid', amountPaid: 50_000, unpaid: 100_000 }
  const sent = record('pay', refusal('edited_meanwhile'), HttpResponse.json(paid))

  await user.click(screen.getByText('Mark as paid'))
  mockApi.use(answer(PATH, partly))
  await user.click(dialog().getByText('Yes, I have it'))
  expect(await dialog().findByText(/Someone else changed this order/)).toBeVisible()
  await waitFor(() => expect(dialog().getByLabelText(/Amount received/)).toHaveValue('1000.00'))
  await user.click(dialog().getByText('Yes, I have it'))

  await waitFor(() => expect(sent).toHaveLength(2))
  expect(sent).toMatchObject([
    { amount: 150_000, tender: 'cash', seenPaid: 0 },
    { amount: 100_000, seenPaid: 50_000 },
  ])
})

test('a new address sends only what was edited, with the difference that was shown', async () => {
  const address = {
    ...{ street: 'Juárez', exteriorNumber: '1', neighborhood: 'Centro', postalCode: '44100' },
    ...{ municipality: 'Guadalajara', state: 'JAL' },
  }
  const user = await open({ ...paid, address })
  let sent
  mockApi.use(
    http.get('/api/shop/postal-codes/:code', () => HttpResponse.json({ neighborhoods: [] })),
    http.get(`${PATH}/deliveries`, ({ request }) => {
      const shipping = request.url.endsWith('45010') ? 7000 : 0
      return HttpResponse.json({ items: [{ key: 'standard', shipping }] })
    }),
    http.patch(PATH, async ({ request }) => {
      sent = await request.json()
      return HttpResponse.json(paid)
    }),
  )

  await user.click(screen.getByText('Correct the delivery'))
  await user.clear(dialog().getByLabelText('Postal code'))
  await user.type(dialog().getByLabelText('Postal code'), '45010')
  expect(await dialog().findByLabelText(/costs MX\$70.00 more/)).toBeChecked()
  await user.click(dialog().getByText('Save'))

  await waitFor(() => expect(sent).toEqual({ address: { postalCode: '45010' }, reprice: true }))
})

test('a refund of a mixed payment says how much to hand back', async () => {
  const row = { method: 'in-store', state: 'paid' }
  const payments = [
    {
      ...row,
      id: 'a',
      amount: 100_000,
      refundable: 100_000,
      giftCard: 'card',
      paidAt: '2027-01-01',
    },
    { ...row, id: 'b', amount: 50_000, refundable: 50_000, tender: 'cash', paidAt: '2027-01-02' },
  ]
  const user = await open({ ...delivered, payments, refundDue: 80_000 })

  await user.click(screen.getByRole('button', { name: 'Refund' }))

  expect(dialog().getByText('You return').parentElement).toHaveTextContent('MX$500.00')
  expect(dialog().getByText(/Goes back onto/).parentElement).toHaveTextContent('MX$300.00')
})
