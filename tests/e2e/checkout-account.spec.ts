import { newEmail } from '../support/accounts'
import { expect, PHONE, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { waitForEmail } from '../support/mail'
import { address } from '../support/orders'
import { expectUsable, putInCart } from '../support/shopping'

const pasted = (text) => `\u202a${text}\u202c`

test('a guest makes an account from checkout, comes back by its link, and saves their details', async ({
  page,
}) => {
  const email = newEmail()
  const main = page.getByRole('main')
  await page.setViewportSize(PHONE)
  await putInCart(page, await createProduct())
  await main.getByRole('link', { name: 'Checkout' }).click()
  await main.getByLabel('Full name').fill('Ana Prueba')
  await main.getByLabel('Email').fill(pasted(email))
  await main.getByLabel('Phone').fill(pasted('+1 (415) 555-2671'))
  await main.getByRole('radio', { name: /Standard/ }).check()
  const { state, ...lines } = address
  for (const [name, text] of Object.entries(lines))
    await main.locator(`[name="address.${name}"]`).fill(text)
  await main.locator('[name="address.state"]').selectOption(state)

  await main.getByRole('link', { name: 'Sign in' }).click()
  await main.getByRole('link', { name: 'Create account' }).click()
  await main.getByRole('button', { name: 'Send link' }).click()
  await page.goto((await waitForEmail(email)).links[0])
  await main.getByLabel('Password', { exact: true }).fill('a-long-password')
  await main.getByRole('button', { name: 'Create account' }).click()

  await main.getByLabel('Save this address and phone to my account').check()
  await expectUsable(page)
  await main.getByRole('radio', { name: /Bank transfer/ }).check()
  await main.getByRole('button', { name: 'Place order' }).click()
  await page.waitForURL(/\/orders\//)
  const { account } = await (await page.request.get('/api/shop/account')).json()
  expect(account).toMatchObject({ email, phone: '+14155552671', addresses: [address] })
})
