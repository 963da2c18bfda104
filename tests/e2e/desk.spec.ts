import { BLOCK, textNode } from '@vitrina/shared/platform/rich-text'
import { succeed, unique } from '../support/api'
import { expect, expectAccessible, PHONE, signInBrowser, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { asNew, asOwner } from '../support/people'

test.use({ locale: 'es-MX' })

const care = { ...BLOCK, type: 'link', fields: { linkType: 'custom', url: '/pages/care' } }
const words = [textNode('Lee los '), { ...care, children: [textNode('cuidados')] }]
const description = {
  root: { ...BLOCK, type: 'root', children: [{ ...BLOCK, type: 'paragraph', children: words }] },
}

test('a translator takes missing and outdated texts to current, in Spanish', async ({
  page,
  context,
}) => {
  const [word, owner] = [unique(), await asOwner()]
  const shawl = await createProduct({ name: { es: `Rebozo ${word}`, en: 'Shawl' } })
  const mug = await createProduct({ name: { es: `Tasa ${word}`, en: 'Mug' } })
  const change = ({ documentId }, data) =>
    succeed(owner.patch(`/products/${documentId}?locale=es`, data))
  await change(shawl, { name: `Rebozo de seda ${word}`, description })
  await change(mug, { name: `Taza ${word}` })

  await signInBrowser(context, await asNew('translator'))
  await page.goto('/cms/translations')
  await page.getByRole('button', { name: /^Productos/ }).click()
  await page.getByLabel('Buscar').fill(word)
  await page.waitForURL(/search=/)
  await expect(page.getByText('3 textos', { exact: true })).toBeVisible()
  const row = (name) => page.getByRole('group', { name })
  const [name, text, mugName] = [/Rebozo.*Nombre/, /Rebozo.*Descripción/, /Taza/].map(row)
  await expect(name).toContainText('Por revisar')
  await expect(text).toContainText('Sin traducir')

  await test.step('a source that changed meanwhile is shown, and the typing kept', async () => {
    await name.getByLabel('Inglés').fill('Silk shawl')
    await change(shawl, { name: `Rebozo de seda fina ${word}` })
    await page.reload()
    await name.getByLabel('Inglés').focus()
    await page.keyboard.press('Control+Enter')
    await expect(name.getByRole('alert')).toContainText('Alguien cambió este texto')
    await expect(name).toContainText('seda fina')
    await expect(name.getByLabel('Inglés')).toHaveValue('Silk shawl')
    await page.keyboard.press('Enter')
    await expect(name).toContainText('Al día')
  })

  await test.step('rich text keeps its link, and unsaved text outlives a reload', async () => {
    await expect(text.getByLabel('Inglés')).toBeFocused()
    await page.keyboard.type('Read the care guide')
    await page.reload()
    await expect(text.getByLabel('Inglés')).toHaveValue('Read the care guide')
    await text.getByRole('button', { name: 'Guardar' }).click()
    await expect(text.getByRole('alert')).toContainText('<a1>')
    await expectAccessible(page)
    await text.getByLabel('Inglés').fill('Read the <a1>care guide</a1>')
    await page.keyboard.press('Control+Enter')
    await expect(mugName.getByLabel('Inglés')).toBeFocused()
  })

  await page.setViewportSize(PHONE)
  await mugName.getByRole('button', { name: 'Sigue siendo correcta' }).click()
  await expect(mugName).toContainText('Al día')
  await page.reload()
  await expect(page.getByText('Ningún texto coincide')).toBeVisible()

  await page.goto(`/en/products/${shawl.id}`)
  await expect(page.getByRole('heading', { name: 'Silk shawl', level: 1 })).toBeVisible()
  await expect(page.getByRole('link', { name: 'care guide' })).toHaveAttribute(
    'href',
    /pages\/care$/,
  )
})
