import { addDays } from '@vitrina/shared/platform/shop-days'
import { secondsAway, succeed, unique } from '../support/api'
import { expect, PHONE, rowOf, scriptsHaveRun, signInBrowser, tap, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { act, createDiscount, newBuyer } from '../support/orders'
import { asOwner } from '../support/people'
import { endPromotions, promote } from '../support/promotions'
import { expectUsable, fillContact, putInCart } from '../support/shopping'

// The phone is a day ahead of the shop.
test.use({ viewport: PHONE, hasTouch: true, timezoneId: 'Pacific/Kiritimati' })
test.afterEach(endPromotions)

test('an owner schedules a weekend sale, and a shopper sees it start and end', async ({
  page,
  context,
}) => {
  const owner = await asOwner()
  const blouse = await createProduct({
    variants: [{ price: 895_00, cost: 650_00, stock: { count: 2 } }],
  })
  const name = unique('Weekend ')
  await signInBrowser(context)

  await page.goto('/admin/discounts')
  await tap(page, 'New discount')
  await tap(page, /^Weekend sale/)
  await page.getByLabel('Percent (%)').fill('20')
  await page.getByLabel('Name in English').fill(name)
  await page.getByText('What I choose').tap()
  await tap(page, 'Choose products')
  await page.getByRole('searchbox').fill(blouse.name.en)
  await page.getByRole('checkbox', { name: blouse.name.en }).check()
  await tap(page, 'Done')
  // The weekend after, since this one may have begun.
  const saturday = addDays(await page.getByLabel('First day').inputValue(), 7)
  await page.getByLabel('First day').fill(saturday)
  await page.getByLabel('Last day').fill(addDays(saturday, 1))
  await expect(page.getByText('It touches 1 product')).toBeVisible()
  await expectUsable(page)
  await tap(page, 'Save discount')
  await expect(page.getByRole('alertdialog')).toContainText('1 product would sell below cost')
  await tap(page, 'Save anyway')
  await expect(page.getByRole('row').filter({ hasText: name })).toContainText('Scheduled')

  const [sale] = (await succeed(owner.get(`/staff/discounts?q=${name}`))).items
  expect([new Date(saturday).getUTCDay(), sale.startsAt, sale.endsAt]).toEqual([
    6,
    `${saturday}T06:00:00.000Z`,
    `${addDays(saturday, 2)}T05:59:59.999Z`,
  ])

  const price = page.getByRole('main').getByText(/MX\$(895|716)\.00$/)
  await page.goto(`/en/products/${blouse.id}`)
  await expect(price).toHaveText(['MX$895.00'])

  // The servers' clock can't be moved, so the weekend comes to it. The page is left open for each turn.
  const move = (dates) => succeed(owner.patch(`/staff/discounts/${sale.id}`, dates))
  await move({ startsAt: secondsAway(4) })
  await page.reload()
  await expect(price).toHaveText(['MX$716.00', /^\w.* MX\$895\.00$/])
  await expect(page.getByText(/^On sale until/)).toBeVisible()
  await expectUsable(page)
  await tap(page, 'Add to cart')
  await page.goto(`/en/search?q=${blouse.name.en}&onSale=true`)
  await expect(page.getByRole('main').getByRole('link', { name: blouse.name.en })).toBeVisible()

  await page.goto('/en/checkout')
  await fillContact(page, newBuyer())
  await page.getByRole('radio', { name: /Store pickup/ }).check()
  await page.getByRole('radio', { name: /Pay at/ }).check()
  await expect(rowOf(page, 'Total')).toHaveText('MX$716.00')
  const { endsAt } = await move({ endsAt: secondsAway(4) })
  const watching = await context.newPage()
  await watching.goto(`/en/products/${blouse.id}`)
  await expect(watching.getByRole('main').getByText('MX$895.00')).toBeVisible()
  await expect(watching.getByRole('main').getByText('MX$716.00')).toHaveCount(0)
  expect(Date.now()).toBeGreaterThan(Date.parse(endsAt))
  await watching.close()

  // Her checkout was open since before the end was set, so it is the order that finds out.
  await tap(page, 'Place order')
  await expect(page.getByText('The total changed from MX$716.00 to MX$895.00')).toBeVisible()
  await owner.delete(`/discounts/${sale.id}`)
})

test('a link brings a code, a 3x2 outdoes it, and the owner sees what that sold', async ({
  page,
  context,
}) => {
  const blouse = await createProduct()
  const { code } = await createDiscount()
  const name = { en: unique('Three ') }
  await promote({ kind: 'buy-pay', buy: 3, pay: 2, name, products: [blouse] })

  await page.goto(`/en?code=${code.toLowerCase()}`)
  await expect(page.getByText('Your code is saved.')).toBeVisible()
  await putInCart(page, blouse)
  await scriptsHaveRun(page)
  const summary = page.getByRole('region', { name: 'Summary' })
  await page.getByRole('spinbutton').fill('2')
  await expect(summary).toContainText('Add 1 more and it’s free')
  await expect(summary).toContainText(`${code} -MX$100.00`)
  await page.getByRole('spinbutton').fill('3')
  await expect(summary).toContainText(`${name.en} -MX$500.00`)
  await expect(summary).toContainText(`We left out code ${code}`)
  await expectUsable(page)

  await page.getByRole('link', { name: 'Checkout' }).tap()
  await fillContact(page, newBuyer())
  await page.getByRole('radio', { name: /Store pickup/ }).check()
  await page.getByRole('radio', { name: /Pay at/ }).check()
  await expect(rowOf(page, 'Total')).toHaveText('MX$1,000.00')
  const placing = page.waitForResponse(/api\/shop\/orders(\?|$)/)
  await tap(page, 'Place order')
  await succeed(act(await (await placing).json(), 'pay'))
  await expect(page).toHaveURL(/orders/)
  await expect(rowOf(page, name.en)).toHaveText('-MX$500.00')

  await signInBrowser(context)
  await page.goto('/admin/discounts')
  await tap(page.getByRole('row').filter({ hasText: name.en }), /See sales/)
  await expect(rowOf(page, 'Sold')).toHaveText('MX$1,000.00')
  await expect(rowOf(page, 'Taken off')).toHaveText('MX$500.00')
})
