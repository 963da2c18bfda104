import { asShopper, newEmail } from '../support/accounts'
import { createProduct } from '../support/catalog'
import { expect, expectAccessible, PHONE, test } from '../support/browser'
import { waitForEmail } from '../support/mail'
import { buy } from '../support/orders'
import { asNew, signIn as signInOverApi } from '../support/people'
import { putInCart } from '../support/shopping'

const button = (page, name) => page.getByRole('main').getByRole('button', { name, exact: true })
const field = (page, label) => page.getByRole('main').getByLabel(label, { exact: true })
const heading = (page) => page.getByRole('heading', { level: 1 })
const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage[name]), key)

async function signIn(page, { email, password }) {
  await page.goto('/en/account')
  await field(page, 'Email').fill(email)
  await field(page, 'Password').fill(password)
  await button(page, 'Sign in').click()
  await expect(button(page, 'Sign out')).toBeVisible()
}

test('a guest who has bought makes an account, fills it in and erases it', async ({ page }) => {
  const [email, product] = [newEmail(), await createProduct()]
  const customer = { name: 'Prueba', email, phone: '5512345678' }
  const order = await buy(product.variantId, 1, { customer })
  await page.setViewportSize(PHONE)

  await page.goto('/es/account/create')
  await field(page, 'Correo electrónico').fill(email)
  await button(page, 'Enviar enlace').click()
  await expect(heading(page)).toHaveText('Aún no enviamos correos')
  await page.goto((await waitForEmail(email, /Confirma tu correo/)).links[0])
  await field(page, 'Nombre completo').fill('Clienta Prueba')
  await field(page, 'Contraseña').fill('corta')
  await button(page, 'Crear cuenta').click()
  await expect(field(page, 'Contraseña')).toHaveAccessibleDescription(/de 10 a 200/)
  await expectAccessible(page)
  await field(page, 'Contraseña').fill('una-contraseña-larga')
  await button(page, 'Crear cuenta').click()

  await expect(heading(page)).toHaveText('Hola, Clienta')
  const link = page.getByRole('link', { name: new RegExp(`Pedido.*${order.number}`) })
  await expect(link).toHaveAttribute('href', `/es/orders/${order.token}`)
  await expectAccessible(page)

  await page.getByRole('link', { name: 'Direcciones' }).click()
  await button(page, 'Agregar dirección').click()
  for (const name of ['street', 'exteriorNumber', 'neighborhood', 'municipality'])
    await page.locator(`[name="address.${name}"]`).fill('Centro')
  await page.getByLabel('Código postal').fill('02860')
  await page.locator('[name="address.state"]').selectOption('CMX')
  await button(page, 'Guardar').click()
  await button(page, 'Editar').click()
  await page.getByLabel('Código postal').fill('06700')
  await button(page, 'Guardar').click()
  await expect(page.getByText(/06700 Centro/)).toBeVisible()

  await page.getByRole('link', { name: 'Perfil' }).click()
  await page.getByLabel('Teléfono').fill('55 8765 4321')
  await button(page, 'Guardar').click()
  await expect(page.getByText('Guardamos tus datos')).toBeVisible()
  await expectAccessible(page)
  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'Descargar mis datos' }).click()
  const file = await (await (await download).createReadStream()).toArray()
  expect(JSON.parse(file.join('')).profile.phone).toContain('5587654321')

  await button(page, 'Eliminar mi cuenta').click()
  await field(page, 'Contraseña actual').fill('una-contraseña-larga')
  await button(page, 'Eliminar para siempre').click()
  await expect(heading(page)).toHaveText('Iniciar sesión')
  await expectAccessible(page)
})

test('a forgotten password is reset, changed, and signed out everywhere', async ({ page }) => {
  const shopper = await asShopper()
  const { email } = shopper
  await page.goto('/en/account/forgot-password')
  await field(page, 'Email').fill(email)
  await button(page, 'Send link').click()
  const [link] = (await waitForEmail(email, /Reset/)).links
  await page.goto(link)
  await field(page, 'New password').fill('second-password')
  await button(page, 'Save').click()
  await expect(heading(page)).toHaveText('Your password has been changed')
  await page.goto(link)
  await expect(heading(page)).toHaveText('This link no longer works')

  await signIn(page, { email, password: 'second-password' })
  await page.getByRole('link', { name: 'Security' }).click()
  await field(page, 'Current password').fill('second-password')
  await field(page, 'New password').fill('third-password')
  await button(page, 'Change password').click()
  await expect(field(page, 'New password')).toHaveValue('')
  await expectAccessible(page)

  const elsewhere = await signInOverApi({ email, password: 'third-password' })
  await button(page, 'Sign out everywhere').click()
  await expect(heading(page)).toHaveText('Sign in')
  expect((await elsewhere.get('/shop/account')).body.account).toBeNull()
})

test('the cart and wishlist merge once, stay saved, and leave at sign-out', async ({
  page,
  context,
}) => {
  const [shopper, product] = [await asNew('customer'), await createProduct({ stock: 9 })]
  const accountRequests = []
  page.on(
    'request',
    (request) => request.url().includes('/api/shop/account') && accountRequests.push(request),
  )
  await putInCart(page, product)
  await page.evaluate((id) => (localStorage['vitrina.wishlist.v1'] = `[${id}]`), product.id)
  await expect(page.getByText('Checking prices')).toBeHidden()
  expect(accountRequests).toEqual([])

  await signIn(page, shopper)
  await page.goto('/en/cart')
  await page.getByRole('button', { name: /One more/ }).click()
  await expect
    .poll(async () => (await shopper.get('/shop/account/data')).body.cart[0]?.quantity)
    .toBe(2)
  await page.goto('/en/account')
  await button(page, 'Sign out').click()
  await expect(heading(page)).toHaveText('Sign in')
  expect((await stored(page, 'vitrina.cart')).lines).toEqual([])
  expect(await stored(page, 'vitrina.wishlist.v1')).toEqual([])

  await putInCart(page, product)
  const otherTab = await context.newPage()
  await otherTab.goto('/en/cart')
  await signIn(page, shopper)
  await page.goto('/en/cart')
  for (const tab of [page, otherTab]) await expect(tab.getByRole('spinbutton')).toHaveValue('3')
  expect((await shopper.get('/shop/account/data')).body.cart[0].quantity).toBe(3)
  expect(await stored(page, 'vitrina.wishlist.v1')).toEqual([product.id])
})
