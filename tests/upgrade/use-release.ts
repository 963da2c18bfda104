import type { Page } from '@playwright/test'
import { newEmail } from '../support/accounts'
import { ownerLogin, succeed } from '../support/api'
import { createArticle } from '../support/articles'
import { expect } from '../support/browser'
import { createProduct, photo } from '../support/catalog'
import { address } from '../support/orders'
import { asOwner } from '../support/people'
import { fillContact } from '../support/shopping'
import type { mailServer } from '../support/smtp'
import { codeOf, turnOnTwoFactor } from '../support/two-factor'

// What an owner and her customers did in the release, by its own screens where a browser keeps a part.

export const SHAWL = { name: 'Release shawl', price: 1190_50, stock: 9 }
export const WORDING = 'Nothing in your basket'
export const CUSTOMER = {
  ...{ name: 'Clienta Prueba', email: newEmail(), phone: '5512345678' },
  password: 'a-long-password',
}

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).last().click()

/** The release loses a tap that comes before its scripts. */
const open = (page: Page, path: string) => page.goto(path, { waitUntil: 'networkidle' })

export async function signInAsOwner(page: Page, code: string) {
  await page.goto('/admin/login')
  await page.getByLabel('Email').fill(ownerLogin.email)
  await page.getByLabel('Password', { exact: true }).fill(ownerLogin.password)
  await press(page, 'Sign in')
  await page.getByLabel('Verification code').fill(code)
  await press(page, 'Sign in')
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible()
}

async function listShawl(page: Page) {
  await page.goto('/admin/products')
  await press(page, 'Add Product')
  const form = page.getByRole('dialog')
  await form.getByLabel('Name in English').fill(SHAWL.name)
  const file = { name: 'shawl.jpg', mimeType: 'image/jpeg', buffer: await photo().toBuffer() }
  await form.getByLabel('Add photos').setInputFiles(file)
  await expect(form.getByRole('img', { name: 'Photo 1' })).toBeVisible()
  await form.getByLabel('Price', { exact: true }).fill(String(SHAWL.price / 100))
  await form.getByLabel('Stock', { exact: true }).fill(String(SHAWL.stock))
  await form.getByRole('button', { name: 'Add Product' }).click()
  await expect(form).toBeHidden()

  const owner = await asOwner()
  const [{ id }] = (await succeed(owner.get(`/staff/products?q=${SHAWL.name}`))).items
  const { variants } = await succeed(owner.get(`/staff/products/${id}`))
  return { id, variantId: variants[0].id }
}

async function schedulePost(page: Page) {
  const { id } = await createArticle('posts', { title: 'Coming soon' }, 'en')
  await page.goto(`/cms/collections/posts/${id}`)
  await expect(page.locator('form[data-form-ready=true]')).toBeVisible()
  await page.locator('#action-save-popup button').first().click()
  await page.locator('#schedule-publish').click()
  const schedule = page.locator('.schedule-publish')
  await schedule.locator('.date-time-picker input').fill('1 Jan 2099, 09:00')
  await schedule.getByRole('heading').first().click()
  await schedule.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(schedule.getByRole('row', { name: /2099/ })).toBeVisible()
  return id
}

export async function setUpShop(page: Page) {
  const owner = await asOwner()
  const secondStep = await turnOnTwoFactor(owner)
  await signInAsOwner(page, codeOf(secondStep.key, 1))
  await succeed(owner.patch('/staff/wording/cart.empty.title', { texts: { en: WORDING } }))
  const [shawl, wished] = [await listShawl(page), await createProduct()]
  return { secondStep, shawl, wished, post: await schedulePost(page) }
}

async function fillAddress(page: Page) {
  const { state, ...lines } = address
  for (const [name, text] of Object.entries(lines))
    await page.locator(`[name="address.${name}"]`).fill(text)
  await page.locator('[name="address.state"]').selectOption(state)
}

export async function makeAccount(page: Page, mail: ReturnType<typeof mailServer>) {
  const main = page.getByRole('main')
  await open(page, '/en/account/create')
  await main.getByLabel('Email').fill(CUSTOMER.email)
  await press(page, 'Send link')
  await expect.poll(() => mail.to(CUSTOMER.email)).toHaveLength(1)
  await open(page, mail.to(CUSTOMER.email)[0].text.match(/http\S+token=\S+/)[0])
  await main.getByLabel('Full name').fill(CUSTOMER.name)
  await main.getByLabel('Password', { exact: true }).fill(CUSTOMER.password)
  await press(page, 'Create account')
  await page.getByRole('link', { name: 'Addresses' }).click()
  await press(page, 'Add address')
  await fillAddress(page)
  await press(page, 'Save')
  await expect(page.getByText(`${address.postalCode} ${address.municipality}`)).toBeVisible()
}

export async function addToCart(page: Page, { id }: { id: number }, inCart = 1) {
  await open(page, `/en/products/${id}`)
  await page.getByRole('button', { name: 'Add to cart' }).first().click()
  await expect(page.getByRole('link', { name: `Cart, ${inCart} item` })).toBeVisible()
}

export async function addToWishlist(page: Page, { id }: { id: number }) {
  await open(page, `/en/products/${id}`)
  await press(page, 'Add to wishlist')
  await expect(page.getByRole('button', { name: 'Remove from wishlist' })).toBeVisible()
}

/** All but the last press, for a parcel that is paid by transfer. */
export async function fillCheckout(page: Page, guest?: { name: string; email: string }) {
  await open(page, '/en/checkout')
  await fillContact(page, { ...CUSTOMER, ...guest })
  await page.getByRole('radio', { name: /Standard/ }).check()
  if (guest) await fillAddress(page)
  await page.getByRole('radio', { name: /Bank transfer/ }).check()
}

/** Gives the order's token. */
export async function placeOrder(page: Page) {
  await press(page, 'Place order')
  await expect(page.getByRole('heading', { name: /^Thank you/ })).toBeVisible()
  return page.url().split('/').at(-1)
}
