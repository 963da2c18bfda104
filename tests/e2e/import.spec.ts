import { readFile } from 'node:fs/promises'
import { succeed, unique } from '../support/api'
import { expect, expectAccessible, PHONE, signInBrowser, test } from '../support/browser'
import { photo } from '../support/catalog'
import { asOwner } from '../support/people'

test.use({ viewport: PHONE, locale: 'es-MX', contextOptions: { reducedMotion: 'reduce' } })

test('an owner brings in their own sheet from a phone, less a bad row', async ({
  page,
  context,
}) => {
  const word = unique('h')
  const name = `Huarache ${word}`
  const sheet = [
    'Inventario de otoño;;;;;',
    'PRODUCTO;Categoría;Talla;Precio;Existencias;Código',
    `${name};Calzado;23;$1.190,00;4;${word}23`,
    `${name};Calzado;24;$1.190,00;2;${word}24`,
    `Cojín ${word};Decoración;;=por definir;1;`,
  ].join('\r\n')

  await signInBrowser(context)
  await page.goto('/admin/products')
  await page.getByRole('link', { name: 'Importar', exact: true }).click()
  await page.getByLabel('Elige un archivo').setInputFiles({
    name: 'inventario.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(sheet, 'latin1'),
  })

  const start = page.getByRole('button', { name: 'Importar 1 producto' })
  await expect(page.getByText('Fila 5 · Precio')).toBeVisible()
  await expect(start).toBeDisabled()
  for (const fold of await page.locator('main summary').all()) await fold.click()
  await expect(page.getByLabel('Código')).toHaveValue('sku')
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width)
  await expectAccessible(page)

  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Descargar los problemas' }).click()
  expect(await readFile(await (await download).path(), 'utf8')).toContain('«=por definir»')

  await page.getByLabel('Omitir los productos con errores').check()
  await start.click()
  await page.waitForURL(/id=/)
  await page.reload()
  await expect(page.getByText('Listo: tus productos')).toBeVisible()

  const buffer = await photo(80, 100).toBuffer()
  const pictures = [`${word}23.jpg`, `${unique()}.jpg`]
  await page
    .getByLabel('Agregar fotos')
    .setInputFiles(pictures.map((name) => ({ name, mimeType: 'image/jpeg', buffer })))
  await expect(page.getByText('1 foto agregada')).toBeVisible()
  await expect(page.getByText(pictures[1])).toBeVisible()
  await expectAccessible(page)

  await page.goto(`/search?q=${word}`)
  await expect(page.getByText(`Cojín ${word}`)).toHaveCount(0)
  await page.getByRole('link', { name }).click()
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible()
  await expect(page.getByText('$1,190').first()).toBeVisible()
  await expect(page.getByRole('img', { name }).first()).toBeVisible()
})

test('an owner maps a column of their own sheet to the cost', async ({ page, context }) => {
  const name = `Vela ${unique('v')}`
  await signInBrowser(context)
  await page.goto('/admin/products')
  await page.getByRole('link', { name: 'Importar', exact: true }).click()
  await page.getByLabel('Elige un archivo').setInputFiles({
    name: 'velas.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`Nombre,Precio,Existencias,Pagué\n${name},90,2,35.50`),
  })
  await page.getByText('Columnas e idioma').click()
  await page.getByLabel('Pagué').selectOption({ label: 'Costo' })
  await expect(page.getByText('Columnas en uso: 4 de 4')).toBeVisible()
  await page.getByRole('button', { name: 'Importar 1 producto' }).click()
  await expect(page.getByText('Listo: tus productos')).toBeVisible()

  const owner = await asOwner()
  const { docs } = await succeed(owner.get(`/products?where[name][equals]=${name}`))
  expect(docs).toMatchObject([{ variants: [{ cost: 3550 }] }])
})

test('an owner corrects a sheet, sees what changes, and undoes it', async ({ page, context }) => {
  const word = unique('r')
  const owner = await asOwner()
  const stored = async () =>
    (await succeed(owner.get(`/products?depth=0&where[handle][equals]=rebozo-${word}`))).docs[0]
  async function choose(...rows) {
    await page.goto('/admin/products/import')
    const buffer = Buffer.from(['Producto,Color,Precio,Existencias,Código', ...rows].join('\n'))
    await page
      .getByLabel('Elige un archivo')
      .setInputFiles({ name: 'rebozos.csv', mimeType: 'text/csv', buffer })
  }
  async function confirm() {
    await page.getByRole('button', { name: 'Importar 1 producto' }).click()
    await expect(page.getByText('Listo: tus productos')).toBeVisible()
  }

  await signInBrowser(context)
  await choose(`Rebozo ${word},Rojo,900,4,${word}-1`, `Rebozo ${word},Azul,900,3,${word}-2`)
  await confirm()
  const { name, variants } = await stored()

  await choose(`Rebozo de seda ${word},Rojo,950,4,${word}-1`)
  await expect(page.getByText(/\$900.*\$950/)).toBeVisible()
  await page.getByLabel(`Quitar Rebozo de seda ${word}: Azul`).check()
  await expect(page.getByText(/Azul.*nada/)).toBeVisible()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width)
  await expectAccessible(page)
  await confirm()
  expect((await stored()).variants).toMatchObject([{ price: 95_000 }])

  await page.getByRole('button', { name: 'Deshacer', exact: true }).click()
  await page.getByRole('button', { name: 'Deshacer la importación' }).click()
  await expect(page.getByText('1 producto volvió a como estaba')).toBeVisible()
  await expectAccessible(page)
  expect(await stored()).toMatchObject({ name, variants })
})
