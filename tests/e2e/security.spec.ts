import { expect, expectAccessible, test } from '../support/browser'
import { asNew } from '../support/people'
import { codeOf } from '../support/two-factor'

test.use({ locale: 'es-MX', viewport: { width: 390, height: 844 } })

test('staff turn on the second step from a phone, and come back with a recovery code', async ({
  page,
}) => {
  const { email, password } = await asNew('staff')
  const dialog = page.getByRole('dialog')
  const press = (name) => page.getByRole('button', { name, exact: true }).last().click()
  const code = page.getByLabel('Código de verificación')
  async function signIn() {
    await page.goto('/admin/security')
    await page.getByLabel('Correo electrónico').fill(email)
    await page.getByLabel('Contraseña', { exact: true }).fill(password)
    await press('Iniciar sesión')
  }

  await signIn()
  await press('Activar')
  await dialog.getByLabel('Contraseña actual').fill(password)
  await press('Continuar')
  const link = await dialog.getByRole('link', { name: 'Abrir en la app' }).getAttribute('href')
  await expectAccessible(page)
  await code.fill(codeOf(new URL(link).searchParams.get('secret')))
  await press('Activar')
  const recoveryCode = await dialog.getByRole('listitem').first().innerText()
  await press('Ya los guardé')

  await page.evaluate(() => localStorage.setItem('adminProducts', '[]'))
  await press('Menú y cuenta')
  await press('Cerrar sesión')
  await page.waitForURL('/admin/login')
  expect(await page.evaluate(() => localStorage.getItem('adminProducts'))).toBeNull()

  await signIn()
  await code.fill('no sirve')
  await press('Iniciar sesión')
  await expect(page.getByText('Ese código no es correcto')).toBeVisible()
  await code.fill(recoveryCode)
  await press('Iniciar sesión')
  await expect(page.getByText('Te quedan 9 códigos')).toBeVisible()
})
