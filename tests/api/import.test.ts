import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { plainText } from '@vitrina/shared/content/rich-text'
import { afterAll, expect, it } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { stockOf } from '../support/catalog'
import { buy } from '../support/orders'
import { asOwner } from '../support/people'

const VITRINA = path.resolve(import.meta.dirname, '../../cli/vitrina.js')
const HEADER =
  'Handle,Title,Body (HTML),Option1 Name,Option1 Value,Variant Inventory Qty,Variant Price'
const folder = mkdtempSync(path.join(tmpdir(), 'vitrina-import-'))
afterAll(() => rmSync(folder, { recursive: true }))

/** Runs the real command beside the running shop. */
function importRows(...rows) {
  writeFileSync(path.join(folder, 'products.csv'), [HEADER, ...rows].join('\n'))
  const args = [VITRINA, 'import', 'products.csv', '--locale', 'en']
  const env = { ...process.env, INIT_CWD: folder, LC_ALL: 'C' }
  return new Promise((resolve) =>
    execFile(process.execPath, args, { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, output: stdout + stderr }),
    ),
  )
}

async function findProduct(handle) {
  const owner = await asOwner()
  const { docs } = await succeed(owner.get(`/products?where[handle][equals]=${handle}`))
  return docs[0] && succeed(owner.get(`/staff/products/${docs[0].number}`))
}

it('adds products to a running shop, and updates them later without undoing a sale or a translation', async () => {
  const handle = unique('jacket')
  const first = await importRows(
    `${handle},${handle} Jacket,<p>Warm <b>wool</b></p>,SIZE,s,3,1190.50`,
    `${handle},,,,M,,1200`,
  )
  expect(first.output).toContain('Added 1 product and 2 variants with 3 units.')

  const product = await findProduct(handle)
  const [small, medium] = product.variants
  expect(plainText(product.description.en)).toBe('Warm wool')
  expect(product.name.es).toBeFalsy()
  expect(product.variants).toMatchObject([{ price: 119_050, stock: 3 }, { stock: null }])
  const found = await succeed(visitor.get(`/shop/products?q=${handle}&category=outerwear`))
  expect(found.items).toMatchObject([{ id: product.id, price: 119_050 }])

  await buy(small.id)
  await succeed((await asOwner()).patch(`/staff/products/${product.id}`, { name: { es: 'Saco' } }))
  const second = await importRows(`${handle},Wool Jacket,,Size,L,4,1300`, `${handle},,,,S,3,999`)
  expect(second.output).toContain('Updated 1 product')

  expect(await findProduct(handle)).toMatchObject({
    id: product.id,
    name: { es: 'Saco', en: 'Wool Jacket' },
    description: product.description,
    variants: [{ stock: 4 }, { id: small.id, price: 99_900, stock: 2 }, medium],
  })
  expect(await stockOf(small.id)).toEqual({ quantity: 2, moved: 2 })
})

it.each([
  ['an unreadable price', 'Size,M,1,ask us', 'row 4, column “Variant Price”'],
  ['two names for one size', 'Size,CH,1,10', 'the one in row 3'],
])('writes nothing from a file with %s', async (_, cells, place) => {
  const [good, bad] = [unique(), unique()]
  const { status, output } = await importRows(
    `${good},Good,,,,1,10`,
    `${bad},Bad,,Size,S,1,10`,
    `${bad},,,${cells}`,
  )
  expect(output).toContain(place)
  expect(status).toBe(1)
  expect(await findProduct(good)).toBeUndefined()
})
