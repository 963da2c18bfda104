import { newEmail } from '../support/accounts'
import { ownerLogin, shopUrl, succeed } from '../support/api'
import { expect, expectAccessible, PHONE, signInBrowser, test } from '../support/browser'
import { startOpenIdProvider } from '../support/openid-provider'
import { asNew } from '../support/people'
import {
  connect,
  disconnect,
  newPhone,
  signInByEmail,
  throughProvider,
  TWILIO,
  withEmailCode,
  withPhoneCode,
} from '../support/sign-in'

test.use({ locale: 'es-MX', viewport: PHONE })

let provider

test.beforeAll(async () => {
  provider = await startOpenIdProvider(shopUrl)
  await succeed(connect('twilio', TWILIO))
})

test.afterAll(async () => {
  for (const name of ['oidc', 'twilio']) await disconnect(name)
  await provider.stop()
})

function driver(page) {
  const press = (name) => page.getByRole('button', { name, exact: true }).last().click()
  return {
    press,
    code: page.getByLabel('Código de verificación'),
    async allowAtProvider(email) {
      await page.getByLabel('Email').fill(email)
      await press('Allow')
    },
  }
}

test('an owner connects a provider, and a shopper goes from it to a phone and an email code', async ({
  page,
}) => {
  const { press, code, allowAtProvider } = driver(page)
  const [email, phone] = [newEmail(), newPhone()]
  const dialog = page.getByRole('dialog')

  await signInBrowser(page.context())
  await page.goto('/admin/settings?tab=connections')
  const card = page.getByRole('group', { name: 'Entrar con otro servicio' })
  await card.getByRole('button', { name: 'Conectar' }).click()
  await expect(dialog).toContainText('/api/shop/account/providers/oidc/return')
  const { label, issuer, clientId, clientSecret } = provider.details
  await dialog.getByLabel('Nombre', { exact: true }).fill(label)
  await dialog.getByLabel('Emisor').fill(`${issuer}/.well-known/openid-configuration`)
  await dialog.getByLabel('Client ID').fill(clientId)
  await dialog.getByLabel('Secret').fill(clientSecret)
  await dialog.getByLabel('Tu contraseña de la tienda').fill(ownerLogin.password)
  await press('Probar y guardar')
  await expect(card).toContainText(`Llave · ${issuer}`)
  await page.context().clearCookies()

  await page.goto('/account?section=security')
  await press('Continuar con Llave')
  await press('Deny')
  await expect(page.getByText('Lo cancelaste')).toBeVisible()
  await expectAccessible(page)
  await press('Continuar con Llave')
  await allowAtProvider(email)
  await expect(page.getByText('Este dispositivo')).toBeVisible()
  await expect(page).toHaveURL(/\/account\?section=security$/)

  await press('Agregar un celular')
  await dialog.getByLabel('Celular').fill(phone.slice(3))
  await code.fill((await withPhoneCode(phone, () => press('Enviar código'))).code)
  await press('Confirmar')
  await expect(page.getByRole('button', { name: 'Cambiar de celular' })).toBeVisible()
  await expectAccessible(page)
  await press('Cerrar todas las sesiones')

  await press('Entrar con un código')
  await page.getByRole('radio', { name: 'SMS' }).check()
  await page.getByLabel('Celular').fill(phone)
  await code.fill((await withPhoneCode(phone, () => press('Enviar código'))).code)
  await press('Iniciar sesión')
  await press('Cerrar todas las sesiones')

  const elsewhere = await signInByEmail(email)
  await press('Entrar con un código')
  await page.getByLabel('Correo electrónico').fill(email)
  const sent = await withEmailCode(email, () => press('Enviar código'))
  await expect(code).toBeFocused()
  // As a phone does to a tab while its owner reads the email.
  await page.reload()
  await code.fill(sent.code)
  await press('Iniciar sesión')
  await press('Cerrar las demás')
  await expect(page.getByText('Cerraste tus otras sesiones')).toBeVisible()
  expect((await elsewhere.get('/shop/account/security')).status).toBe(401)
})

test('staff come in through a provider, and their phone is the second step', async ({ page }) => {
  const { press, code, allowAtProvider } = driver(page)
  const [member, email, phone] = [await asNew('staff'), newEmail(), newPhone()]
  const dialog = page.getByRole('dialog')
  await succeed(connect('oidc', provider.details))
  await throughProvider({ email }, { person: member })

  await page.goto('/admin/security')
  await press('Continuar con Llave')
  await allowAtProvider(email)
  await press('Recibir códigos en mi celular')
  await dialog.getByLabel('Celular').fill(phone)
  await dialog.getByLabel('Contraseña actual').fill(member.password)
  await code.fill((await withPhoneCode(phone, () => press('Enviar código'))).code)
  await press('Confirmar')
  await press('Ya los guardé')
  await press('Cerrar todas las sesiones')
  await page.waitForURL('/admin/login')

  await press('Continuar con Llave')
  const send = () => press(`Enviar por WhatsApp al ••${phone.slice(-4)}`)
  await code.fill((await withPhoneCode(phone, send)).code)
  await expectAccessible(page)
  await press('Iniciar sesión')
  await page.waitForURL('/admin')
})
