import { succeed, unique } from '../support/api'
import {
  expect,
  expectAccessible,
  PHONE,
  signInBrowser,
  test,
  testWithErrors,
} from '../support/browser'
import { createPhoto, createProduct, stockOf } from '../support/catalog'
import { buy } from '../support/orders'
import { asNew, asOwner } from '../support/people'

const stored = async ({ id }) => succeed((await asOwner()).get(`/staff/products/${id}`))

async function openForm(page, { name }) {
  await signInBrowser(page.context())
  await page.goto(`/admin/products?q=${name.en}`)
  await page.getByRole('button', { name: `Edit ${name.en}` }).click()
  await expect(page.getByLabel('Name in Spanish')).toHaveValue(name.es)
}

async function save(page) {
  await page.getByRole('button', { name: 'Update Product' }).click()
  await expect(page.getByText('Product updated')).toBeVisible()
}

test('a form opened before a sale keeps the sale and the other language', async ({ page }) => {
  const product = await createProduct({ stock: 5 })
  await openForm(page, product)
  await buy(product.variantId, 2)
  await page.getByLabel('Name in English').fill('Renamed')
  await page.getByLabel('Price', { exact: true }).fill('750')
  await save(page)

  expect(await stored(product)).toMatchObject({
    name: { es: product.name.es, en: 'Renamed' },
    variants: [{ price: 75_000, stock: 3 }],
  })
})

test('a count typed before a sale is refused, and can then be confirmed', async ({ page }) => {
  const product = await createProduct({ stock: 5 })
  await openForm(page, product)
  const stock = page.getByLabel('Stock', { exact: true })
  await stock.fill('9')
  await buy(product.variantId)
  await page.getByRole('button', { name: 'Update Product' }).click()

  await expect(stock).toHaveAccessibleDescription(/the stock changed to 4/)
  await expect(stock).toHaveValue('9')
  expect((await stockOf(product.variantId)).quantity).toBe(4)
  await save(page)
  expect(await stockOf(product.variantId)).toEqual({ quantity: 9, moved: 9 })
})

test('a product grows sizes and a new colour on a phone, then is deleted', async ({ page }) => {
  const product = await createProduct({ stock: 5 })
  const color = unique('Ochre ')
  await page.setViewportSize(PHONE)
  await openForm(page, product)
  for (const name of ['Sizes and colors', 'M', 'XL', 'New color'])
    await page.getByRole('button', { name, exact: true }).click()
  await page.getByLabel('Color in English').fill(color)
  await page.keyboard.press('Enter')
  const large = page.getByRole('group', { name: `XL / ${color}` })
  await large.getByLabel('Stock').fill('7')
  await expectAccessible(page)
  await save(page)

  expect((await stored(product)).variants).toMatchObject([
    { id: product.variantId, price: 50_000, stock: 5 },
    { price: 50_000, stock: 7 },
  ])
  await page.getByRole('button', { name: `Delete ${product.name.en}` }).click()
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('Product deleted')).toBeVisible()
  await expect(page.getByRole('row', { name: product.name.en })).toBeHidden()
})

test('the second to save is told, keeps what they typed, and can save over', async ({ page }) => {
  const images = [{ image: (await createPhoto()).id }, { image: (await createPhoto()).id }]
  const product = await createProduct({ images })
  await openForm(page, product)
  await page.getByLabel('Price', { exact: true }).fill('750')
  await page.getByRole('button', { name: 'Move photo 2 earlier' }).click()
  const theirs = { name: { es: 'De otra' }, variants: [{ id: product.variantId, price: 60_000 }] }
  await succeed((await asOwner()).patch(`/staff/products/${product.id}`, theirs))
  await page.getByRole('button', { name: 'Update Product' }).click()

  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Price: MX$600.00')
  await expect(page.getByLabel('Price', { exact: true })).toHaveValue('750')
  await page.getByRole('button', { name: 'Save mine' }).click()
  await expect(page.getByText('Product updated')).toBeVisible()
  expect(await stored(product)).toMatchObject({
    name: { es: 'De otra' },
    images: images.toReversed(),
    variants: [{ price: 75_000 }],
  })
})

test('stock is adjusted and prices are lowered from the list, on a phone', async ({ page }) => {
  const product = await createProduct({ stock: 5 })
  await page.setViewportSize(PHONE)
  await signInBrowser(page.context())
  await page.goto(`/admin/products?status=low-stock&q=${product.name.en}`)
  await page.getByRole('button', { name: `adjust the stock of ${product.name.en}` }).click()
  await page.getByLabel('Reason').selectOption('damaged')
  await page.getByLabel('Units to take out').fill('2')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('listitem').filter({ hasText: 'Damage' })).toContainText('3 left')
  await page.keyboard.press('Escape')

  await page.getByLabel(`Select ${product.name.en}`).check()
  await page.getByRole('button', { name: 'Change', exact: true }).click()
  await page.getByLabel('What to do').selectOption('lower')
  await page.getByLabel('Percent', { exact: true }).fill('15')
  await page.keyboard.press('Enter')
  await expect(page.getByText('1 product updated')).toBeVisible()
  expect((await stored(product)).variants).toMatchObject([{ price: 42_500, stock: 3 }])
})

test('staff change the language and sign out', async ({ page, context }) => {
  await signInBrowser(context, await asNew('staff'))
  await page.goto('/admin/products')
  await page.getByRole('button', { name: 'Español' }).click()
  await expect(page.getByRole('heading', { name: 'Productos', exact: true })).toBeVisible()
  await page.getByRole('button', { name: 'Cerrar sesión' }).click()
  await expect(page).toHaveURL('/admin/login')
  await page.goto('/admin/orders')
  await expect(page).toHaveURL('/admin/login?next=%2Fadmin%2Forders')
})

testWithErrors(
  'a save without signal says so, and keeps what was typed',
  async ({ page, context }) => {
    await signInBrowser(context)
    await page.goto('/admin/settings')
    const name = page.getByLabel('Store name')
    await name.fill('Typed offline')
    await context.setOffline(true)
    await page.getByRole('button', { name: 'Save Changes' }).click()
    await expect(page.getByText('The shop is not answering')).toBeVisible()
    await expect(name).toHaveValue('Typed offline')
  },
)
