import { succeed, unique } from '../support/api'
import { expect, PHONE, scriptsHaveRun, testWithErrors as test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { newBuyer } from '../support/orders'
import { asOwner } from '../support/people'
import { fillContact, putInCart } from '../support/shopping'

test.use({ viewport: PHONE })

test('with no signal the menu, search and filters open, and nothing typed is lost', async ({
  page,
  context,
}) => {
  const dialog = page.getByRole('dialog')
  async function opensAndBackCloses(name) {
    await page.getByRole('button', { name }).click()
    await expect(dialog).toBeVisible()
    await page.evaluate(() => history.back())
    await expect(dialog).toBeHidden()
  }
  async function refusedOffline(act) {
    const address = page.url()
    await Promise.all([
      page.waitForEvent('requestfailed', (asked) => asked.method() === 'HEAD'),
      act(),
    ])
    expect(page.url()).toBe(address)
  }
  await page.goto('/es/contact')
  await page.getByLabel('Mensaje').fill('¿Hacen envíos a Oaxaca?')

  await scriptsHaveRun(page)
  await context.setOffline(true)
  await opensAndBackCloses('Menú')
  await opensAndBackCloses('Buscar')
  await page.getByRole('button', { name: 'Buscar' }).click()
  await dialog.getByRole('combobox').fill('blusa')
  await refusedOffline(() => page.keyboard.press('Enter'))
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: /^Idioma/ }).click()
  await refusedOffline(() => page.getByRole('button', { name: 'English' }).click())
  await refusedOffline(() => page.getByRole('link', { name: /^Carrito/ }).click())
  await expect(page.getByLabel('Mensaje')).toHaveValue('¿Hacen envíos a Oaxaca?')

  await context.setOffline(false)
  await page.getByRole('button', { name: 'Menú' }).click()
  await page.getByRole('link', { name: /^Carrito/ }).click()
  await expect(page).toHaveURL('/es/cart')

  await page.goto('/es/products')
  await scriptsHaveRun(page)
  await context.setOffline(true)
  await opensAndBackCloses(/^Filtros/)
  await refusedOffline(() =>
    page.getByRole('combobox', { name: /Ordenar/ }).selectOption('price-low'),
  )
  await expect(page).toHaveURL('/es/products')
  await context.setOffline(false)

  // Back, while the chosen filter is still loading.
  let answer
  await page.route(/\.data\?/, (route) =>
    new Promise((go) => (answer = go)).then(() => route.continue()),
  )
  await page.getByRole('button', { name: /^Filtros/ }).click()
  await dialog.getByText('Solo disponibles').click()
  await expect.poll(() => answer).toBeDefined()
  await page.evaluate(() => history.back())
  await expect(dialog).toBeHidden()
  answer()
  await expect(page).toHaveURL(/inStock/)
})

test('a message whose answer is lost is stored once', async ({ page }) => {
  const email = `${unique()}@example.com`
  await page.route(
    '/api/shop/messages',
    (route) => route.fetch().then(() => route.abort('connectionreset')),
    { times: 1 },
  )
  await page.goto('/es/contact')
  const typed = { Nombre: 'Ana', Correo: email, Asunto: 'Envíos', Mensaje: '¿Llegan a Oaxaca?' }
  for (const [label, text] of Object.entries(typed))
    await page.getByRole('main').getByLabel(label).fill(text)

  const send = page.getByRole('button', { name: 'Enviar mensaje' })
  await send.click()
  await expect(page.getByText('La tienda no responde')).toBeVisible()
  const answer = page.waitForResponse('/api/shop/messages')
  await send.click()
  expect((await answer).status()).toBe(201)

  const stored = (await asOwner()).get(`/messages/count?where[email][equals]=${email}`)
  expect(await succeed(stored)).toEqual({ totalDocs: 1 })
})

test('a link says that there is no signal, on screen and never on paper', async ({
  page,
  context,
}) => {
  await page.clock.install()
  await page.goto('/es/contact')
  await scriptsHaveRun(page)
  // So that the toast stays.
  await page.clock.pauseAt(Date.now() + 600_000)
  await context.setOffline(true)
  await page.getByRole('link', { name: /^Carrito/ }).click()
  const toast = page.getByText('No hay conexión')
  await expect(toast).toBeVisible()
  await page.emulateMedia({ media: 'print' })
  await expect(toast).toBeHidden()
})

test('after a deployment, pointing at a link does not reload the page', async ({ page }) => {
  await page.goto('/es/contact')
  await page.getByLabel('Mensaje').fill('A medio escribir')
  await scriptsHaveRun(page)
  await page.route('/assets/*.js', (route) => route.fulfill({ status: 404 }))
  const missed = page.waitForResponse((answer) => answer.status() === 404)
  await page.getByRole('link', { name: /^Carrito/ }).hover()
  await missed
  await page.unrouteAll({ behavior: 'wait' })
  // A reload would have begun by the end of another request.
  await page.evaluate(() => fetch('/api/health'))
  await expect(page.getByLabel('Mensaje')).toHaveValue('A medio escribir')
})

test('an order ends on its page, though that page’s script is gone, as after an upgrade', async ({
  page,
}) => {
  await putInCart(page, await createProduct())
  await page.getByRole('link', { name: 'Checkout' }).click()
  await fillContact(page, newBuyer())
  await page.getByRole('radio', { name: /Bank transfer/ }).check()
  await page.route('/assets/order-*.js', (route) => route.fulfill({ status: 404 }), { times: 1 })

  await Promise.all([
    page.waitForEvent('domcontentloaded'),
    page.getByRole('button', { name: 'Place order' }).click(),
  ])

  await expect(page.getByRole('heading', { name: /^Thank you/ })).toBeVisible()
})
