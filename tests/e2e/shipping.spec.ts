import { succeed, unique } from '../support/api'
import { expect, PHONE, signInBrowser, test } from '../support/browser'
import { act, buy, staffOrder } from '../support/orders'
import { asOwner } from '../support/people'
import { deleteMethods, GUADALAJARA, productWeighing } from '../support/shipping'
import { expectUsable, putInCart } from '../support/shopping'

test.use({ viewport: PHONE, hasTouch: true })
test.afterEach(deleteMethods)

test('on a phone, the owner sets up local delivery, a shopper buys with it, and three orders ship together', async ({
  page,
  browser,
}) => {
  const mark = unique()
  const product = await productWeighing(800, { price: 450_00 })
  const dialog = page.getByRole('dialog')
  await signInBrowser(page.context())

  await test.step('a local courier, $60, for some postal codes', async () => {
    await page.goto('/admin/settings?tab=shipping')
    await page.getByRole('button', { name: 'Add a delivery method' }).tap()
    await dialog.getByLabel('Name in Spanish').fill('Mensajería local')
    await dialog.getByLabel('Price (MXN)').fill('60')
    await dialog.getByLabel('Some postal codes').check()
    await dialog.getByLabel('Postal codes', { exact: true }).fill('44100-44999, 4501')
    await dialog.getByRole('button', { name: 'Save' }).tap()
    await expect(dialog.getByText(/We couldn’t read “4501”/)).toBeInViewport()
    await expectUsable(page)
    await dialog.getByLabel('Postal codes', { exact: true }).fill('44100-44999, 45010')
    await dialog.getByRole('button', { name: 'Save' }).tap()
    await expect(dialog).toBeHidden()

    const trial = page.getByRole('group', { name: 'Try an address' })
    await trial.getByLabel('Postal code').fill('45010')
    await expect(trial.getByRole('listitem').last()).toHaveText('Mensajería localMX$60.00')
    await expectUsable(page)
  })

  await test.step('a shopper buys with it', async () => {
    const shopper = await browser.newPage({ viewport: PHONE, reducedMotion: 'reduce' })
    await putInCart(shopper, product, 'es')
    await shopper.goto('/es/checkout')
    await shopper.getByLabel('Nombre completo').fill(`Ana ${mark}`)
    await shopper.getByRole('textbox', { name: 'Correo' }).fill(`${mark}@example.com`)
    await shopper.getByRole('textbox', { name: 'Teléfono' }).fill('3312345678')
    await shopper.getByRole('textbox', { name: 'Código postal' }).fill('44100')
    await shopper.getByRole('radio', { name: /Mensajería local.*\$60\.00/ }).check()
    await expect(shopper.getByLabel('Estado')).toHaveValue('JAL')
    const typed = {
      Calle: 'Juárez',
      'Núm. exterior': '12',
      Colonia: 'Centro',
      'Municipio o alcaldía': 'Guadalajara',
    }
    for (const [label, text] of Object.entries(typed))
      await shopper.getByLabel(label, { exact: true }).fill(text)
    await shopper.getByRole('radio', { name: /Transferencia/ }).check()
    await expect(shopper.getByRole('region', { name: 'Tu pedido' })).toContainText('$510.00')
    await shopper.getByRole('button', { name: 'Confirmar pedido' }).click()
    await expect(shopper.getByRole('heading', { name: 'Mensajería local' })).toBeVisible()
    await shopper.close()
  })

  const { items: orders } = await succeed((await asOwner()).get(`/staff/orders?q=${mark}`))
  for (const name of ['Bea', 'Caro']) {
    const customer = {
      name: `${name} ${mark}`,
      email: `${unique()}@example.com`,
      phone: '3312345678',
    }
    const terms = { delivery: orders[0].delivery, address: GUADALAJARA, postalCode: '44100' }
    orders.push(await buy(product.variantId, 2, { ...terms, customer, payment: 'transfer' }))
  }
  for (const order of orders) await succeed(act(order, 'pay'))

  await test.step('one picking list and three slips', async () => {
    await page.goto(`/admin/orders?q=${mark}`)
    await page.getByLabel(`Select order #${orders[0].number}`).check()
    await page.getByRole('button', { name: 'Select all 3' }).tap()
    await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(3)
    await expectUsable(page)
    const opened = page.waitForEvent('popup')
    await page.getByRole('link', { name: 'Print' }).tap()
    const printout = await opened
    await expect(printout.getByRole('article')).toHaveCount(4)
    await expect(printout.getByRole('article').first().getByRole('cell').last()).toHaveText('5')
    await expectUsable(printout)
    expect((await printout.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(4)
    await printout.close()
  })

  await test.step('the three ship together', async () => {
    await page.getByRole('button', { name: 'Mark as shipped' }).tap()
    await dialog.getByLabel('Carrier').selectOption('99minutos')
    await dialog.getByRole('textbox').first().focus()
    await page.keyboard.type('AAA111\nBBB222\nCCC333\n')
    await expectUsable(page)
    await dialog.getByRole('button', { name: 'Ship 3 orders' }).tap()
    await expect(dialog.getByText('3 orders shipped.')).toBeVisible()
    await dialog.getByRole('button', { name: 'Done' }).tap()
    await expect(page.getByRole('row').filter({ hasText: 'Shipped' })).toHaveCount(3)
  })

  expect(await Promise.all(orders.map(staffOrder))).toMatchObject(
    ['AAA111', 'BBB222', 'CCC333'].map((tracking) => ({
      ...{ status: 'shipped', shipping: 60_00 },
      shipment: { tracking, url: `https://tracking.99minutos.com/search/${tracking}` },
    })),
  )
})
