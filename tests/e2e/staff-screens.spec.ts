import { succeed } from '../support/api'
import { expect, expectAccessible, PHONE, signInBrowser, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { address, buy, staffOrder } from '../support/orders'
import { asNew, asOwner } from '../support/people'

test.use({ contextOptions: { reducedMotion: 'reduce' } })

const DAILY = ['Dashboard', 'Products', 'Orders', 'New sale', 'Till', /^Messages( \d+)?$/]
const OCCASIONAL = ['Reports', 'Stockroom', 'Customers', 'Reviews', 'Interested']
const STAFFS = [...DAILY, ...OCCASIONAL, 'Gift cards', 'Old links']
const SET_UP = ['Settings', 'Your brand', 'Team', 'Old links', 'Activity', 'Mailbox']
const OWNERS = [...DAILY, ...OCCASIONAL, 'Discounts', 'Gift cards', ...SET_UP]
const ROLES = {
  admin: { links: OWNERS, orders: 'Orders', settings: 'Settings' },
  staff: { links: STAFFS, orders: 'Orders', settings: 'This screen is for admins' },
  editor: { links: [], orders: 'Your work is in the CMS', settings: 'Your work is in the CMS' },
  translator: { links: [], orders: 'Your work is in the CMS', settings: 'Your work is in the CMS' },
  customer: { links: [], orders: 'This area is for staff', settings: 'This area is for staff' },
}

test('each role sees only its screens', async ({ page, context }) => {
  for (const [role, { links, ...headings }] of Object.entries(ROLES)) {
    await test.step(role, async () => {
      await signInBrowser(context, role === 'admin' ? undefined : await asNew(role))
      for (const [path, heading] of Object.entries(headings)) {
        await page.goto(`/admin/${path}`)
        await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading)
      }
      const sidebar = page.getByRole('navigation', { name: 'Admin', exact: true })
      await expect(sidebar.locator('a')).toHaveText(links)
    })
  }
})

test('the menu shows the daily work, and a group once it is opened or holds the screen', async ({
  page,
}) => {
  const sidebar = page.getByRole('navigation', { name: 'Admin', exact: true })
  const shown = sidebar.getByRole('link')
  await signInBrowser(page.context())
  await page.goto('/admin/team')
  await expect(shown).toHaveText([...DAILY, ...SET_UP])
  await sidebar.getByRole('link', { name: 'Orders' }).click()
  await expect(shown).toHaveText(DAILY)

  await sidebar.getByText('Figures and stock').press('Enter')
  await page.reload()
  await expect(shown).toHaveText([...DAILY, 'Reports', 'Stockroom'])
})

test('a sign-in that ends is asked for again, over the form being filled', async ({ page }) => {
  const order = await buy((await createProduct()).variantId)
  const person = await asNew('staff')
  await signInBrowser(page.context(), person)
  // So that the refused save is what notices, and not the stream as it connects.
  await page.route('/api/staff/events', () => {})
  await page.goto(`/admin/orders/${order.number}`)
  await page.getByLabel('Internal note').fill('Gift wrap')
  await page.context().clearCookies()
  await page.getByRole('button', { name: 'Add note' }).click()

  const dialog = page.getByRole('dialog', { name: 'Sign in again to continue' })
  await expect(dialog).toBeVisible()
  await page.keyboard.press('Escape')
  await page.getByRole('alertdialog').getByRole('button', { name: 'Stay here' }).click()
  await dialog.getByLabel('Password', { exact: true }).fill(person.password)
  await dialog.getByRole('button', { name: 'Sign in' }).click()
  await page.getByRole('button', { name: 'Add note' }).click()
  await expect(page.getByText('Note saved')).toBeVisible()
  expect((await staffOrder(order)).history.at(-1)).toMatchObject({ note: 'Gift wrap' })
})

test.describe('on a phone, in Spanish', () => {
  test.use({ viewport: PHONE, locale: 'es-MX' })

  test('every screen and main dialog is accessible, and fits', async ({ page }) => {
    test.slow()
    const longName = 'Rebozo'.repeat(10)
    const product = await createProduct({ name: { es: longName } })
    const customer = { name: longName, email: `${product.id}@example.com`, phone: '5512345678' }
    const purchase = { payment: 'transfer', delivery: 'standard', address, customer }
    const { number } = await buy(product.variantId, 1, purchase)
    const buyers = await succeed((await asOwner()).get(`/staff/customers?q=${customer.email}`))
    // Each screen, with the buttons that open its dialogs. Short lists keep axe quick.
    const screens = {
      '': ['Más'],
      '/products?limit=3': [/^Editar/, /ajustar las existencias/],
      '/products/categories': [/^Editar/, 'Ordenar'],
      '/products/collections': [/^Editar/],
      '/orders?limit=3': [],
      [`/orders/${number}`]: ['Cancelar pedido'],
      [`/orders/${number}/slip`]: [],
      '/sale': [],
      '/customers?limit=3': [],
      '/customers/import': [],
      [`/customers/${buyers.items[0].id}`]: ['Borrar sus datos', 'Agregar dirección'],
      '/messages': [],
      '/reviews': [],
      '/discounts': ['Nuevo descuento'],
      '/audience': [],
      '/audience?tab=unfinished': [],
      '/audience?tab=newsletter': [],
      '/links': [],
      '/team': ['Invitar'],
      '/activity?limit=5': [],
      '/security': [],
      '/notifications': [],
      '/mailbox?limit=3': [],
      '/settings': [],
    }
    async function check() {
      await expect(page.getByText('Cargando')).toHaveCount(0)
      const width = await page.evaluate(() => document.documentElement.scrollWidth)
      expect.soft(width).toBeLessThanOrEqual(PHONE.width)
      await expectAccessible(page)
    }

    await signInBrowser(page.context())
    for (const [path, buttons] of Object.entries(screens)) {
      await test.step(`/admin${path}`, async () => {
        await page.goto(`/admin${path}`, { waitUntil: 'networkidle' })
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
        await check()
        for (const name of buttons) {
          await page.getByRole('button', { name, exact: true }).first().click()
          await expect(page.locator('dialog[open]')).toBeVisible()
          await check()
          await page.keyboard.press('Escape')
        }
      })
    }
    for (const name of ['Envíos', 'Pagos', 'Avisos', 'Analítica']) {
      await page.getByRole('tab', { name }).click()
      await check()
    }
  })
})
