import { readFile } from 'node:fs/promises'
import { textNode } from '@vitrina/shared/platform/rich-text'
import { succeed, unique } from '../support/api'
import { expect, signInBrowser, test } from '../support/browser'
import { createProduct } from '../support/catalog'
import { asNew } from '../support/people'
import {
  bold,
  editProduct,
  link,
  paragraph,
  richText,
  translated,
} from '../support/translation-files'

test.use({ locale: 'es-MX' })

test('a translator, working in Spanish, takes a missing and an outdated text to current through XLIFF', async ({
  page,
  context,
}) => {
  const mark = unique()
  const product = await createProduct({ name: { es: `Blusa ${mark}`, en: 'Blouse' } })
  const sentence = paragraph(bold('Lino'), textNode(` ${mark}. `), link('/faq', 'Dudas'))
  await editProduct(product, 'es', {
    name: `Blusa bordada ${mark}`,
    description: richText(sentence),
  })
  const translator = await asNew('translator')
  const filter = `target=en&kind=products&search=${mark}`
  const statuses = async () =>
    (await succeed(translator.get(`/translations?${filter}`))).rows.map(({ unit }) => unit.status)
  expect((await statuses()).sort()).toEqual(['missing', 'outdated'])

  await signInBrowser(context, translator)
  await page.goto(`/cms/translations?${filter}&status=pending`)
  await expect(page.getByText(`Blusa bordada ${mark}`).first()).toBeVisible()
  await page.getByText('Traducir con archivos').click()
  const downloading = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Descargar XLIFF' }).click()
  const download = await downloading
  const name = download.suggestedFilename()
  expect(name).toBe('traducciones-es-en.xlf')

  let xliff = await readFile(await download.path(), 'utf8')
  xliff = translated(xliff, 'Blusa bordada', 'Embroidered blouse')
  xliff = translated(xliff, '<g id="b"', '<g id="b">Linen</g>. <g id="a1">Questions</g>')
  async function choose(content) {
    const choosing = page.waitForEvent('filechooser')
    await page.getByRole('button', { name: 'Elegir archivo' }).click()
    await (await choosing).setFiles({ name, mimeType: 'text/xml', buffer: Buffer.from(content) })
  }

  await choose(xliff.replace('</body>', ''))
  await expect(page.getByRole('alert').filter({ hasText: name })).toContainText('mal formado')

  await choose(xliff)
  const preview = page.getByRole('region', { name: `Vista previa de ${name}` })
  await expect(preview).toContainText('Embroidered blouse')
  await preview.getByRole('button', { name: 'Importar 2 textos' }).click()
  await expect(page.getByRole('heading', { name: 'Se importaron 2 textos.' })).toBeFocused()
  await expect(page.getByText(`Blusa bordada ${mark}`)).toHaveCount(0)
  expect(await statuses()).toEqual(['current', 'current'])

  await page.goto(`/en/products/${product.id}`)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Embroidered blouse')
  await expect(page.locator('strong', { hasText: 'Linen' })).toBeVisible()
  await expect(page.getByRole('link', { name: 'Questions', exact: true })).toHaveAttribute(
    'href',
    /\/faq$/,
  )
})
