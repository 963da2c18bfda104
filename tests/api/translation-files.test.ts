import { textNode } from '@vitrina/shared/platform/rich-text'
import { beforeAll, describe, expect, it } from 'vitest'
import { shopUrl, succeed, unique } from '../support/api'
import { createProduct } from '../support/catalog'
import { asNew } from '../support/people'
import {
  bold,
  editProduct,
  link,
  paragraph,
  richText,
  storedProduct,
  translated,
} from '../support/translation-files'

let translator
beforeAll(async () => {
  translator = await asNew('translator')
})

const exportOf = (search, format = 'xliff') =>
  translator.get(`/translations/export?target=en&kind=products&search=${search}&format=${format}`)

async function send(path, body, locale = 'en') {
  const response = await fetch(`${shopUrl}/api/translations/${path}`, {
    method: 'POST',
    headers: { Authorization: `JWT ${translator.token}`, 'Accept-Language': locale },
    body,
  })
  return { status: response.status, body: await response.json() }
}

const inSpanish = (name) => createProduct({ name: { es: name, en: '' } })
const englishName = async (product) => (await storedProduct(product)).name.en || null

/** Two untranslated products, and a file that translates both. */
async function translatedPair() {
  const mark = unique()
  const [one, two] = [await inSpanish(`Uno ${mark}`), await inSpanish(`Dos ${mark}`)]
  const file = translated(translated(await succeed(exportOf(mark)), 'Uno', 'One'), 'Dos', 'Two')
  return { one, two, file }
}

describe('translation files', () => {
  it('keep formatting and links through XLIFF, and a preview writes nothing', async () => {
    const mark = unique()
    const product = await createProduct()
    const sentence = paragraph(bold('Lino'), textNode(` ${mark} `), link('/faq', 'dudas'))
    await editProduct(product, 'es', { description: richText(sentence) })
    const english = '<g id="a1">FAQ</g> on <g id="b">linen</g>'
    const file = translated(await succeed(exportOf(mark)), '<g id="b"', english)

    expect((await succeed(send('import/preview', file))).items).toMatchObject([
      { outcome: 'ready', translation: '<a1>FAQ</a1> on <b>linen</b>' },
    ])
    expect((await storedProduct(product)).description.en).toBeFalsy()

    await succeed(send('import', file))
    expect((await storedProduct(product)).description).toMatchObject({
      es: richText(sentence),
      en: richText(paragraph(link('/faq', 'FAQ'), textNode(' on '), bold('linen'))),
    })
    expect((await exportOf(mark)).status).toBe(204)
    expect((await succeed(send('import', file))).counts).toMatchObject({ ready: 0, same: 1 })
  })

  it('export a shared source once, and flag the one place where it has changed since', async () => {
    const name = unique('Gemela')
    const twins = [await inSpanish(name), await inSpanish(name), await inSpanish(name)]
    const csv = await succeed(exportOf(name, 'csv'))
    expect(csv.trim().split('\r\n')).toHaveLength(2)
    await editProduct(twins[1], 'es', { name: 'Ya distinta' })

    const report = await succeed(send('import', csv.replace(`"${name}",,`, '$&Twin')))
    expect(report.items).toMatchObject([
      { outcome: 'stale', source: 'Ya distinta', ids: [`products:${twins[1].documentId}:name`] },
      { outcome: 'ready' },
    ])
    expect(await Promise.all(twins.map(englishName))).toEqual(['Twin', null, 'Twin'])
  })

  it('replace a translation made since the export only when asked', async () => {
    const { one, file } = await translatedPair()
    await editProduct(one, 'en', { name: 'Newer' })
    expect((await succeed(send('import', file))).counts).toMatchObject({ conflict: 1, ready: 1 })
    expect(await englishName(one)).toBe('Newer')
    await succeed(send('import?replace=true', file))
    expect(await englishName(one)).toBe('One')
  })

  it('apply nothing when an id is unknown, unless asked to leave it out', async () => {
    const { one, two, file } = await translatedPair()
    const altered = file.replace(two.documentId, 'gone')
    const { status, body } = await send('import', altered, 'es')
    expect(status).toBe(400)
    expect(Object.values(body.error.fields)).toEqual([
      expect.stringContaining('ningún texto con el id «products:gone:name»'),
    ])
    expect(await englishName(one)).toBeNull()
    await succeed(send('import?skipProblems=true', altered))
    expect([await englishName(one), await englishName(two)]).toEqual(['One', null])
  })

  it('undo the whole import when a field refuses its text', async () => {
    const { one, two, file } = await translatedPair()
    const tooLong = file.replace(/(<mrk[^]*<mrk[^>]*>)\w+/, `$1${'x'.repeat(50_000)}`)
    const { status, body } = await send('import', tooLong)
    expect(status).toBe(400)
    expect(Object.values(body.error.fields)).toEqual([expect.stringMatching(/^(Uno|Dos) /)])
    expect([await englishName(one), await englishName(two)]).toEqual([null, null])
  })

  it.each([
    ['<xliff>\n<file></xliff>', 'mal formado o incompleto, a partir de la línea 2'],
    ['<!DOCTYPE xliff [<!ENTITY saludo "hola">]><xliff/>', 'la entidad «saludo»'],
  ])('name what is wrong with %j in the person’s language', async (file, reason) => {
    const { status, body } = await send('import', file, 'es')
    expect([status, body.error.fields.file]).toEqual([400, expect.stringContaining(reason)])
  })

  it('are refused over 5 MB', async () => {
    expect((await send('import/preview', Buffer.alloc(5 * 1024 * 1024 + 1, 'a'))).status).toBe(413)
  })
})
