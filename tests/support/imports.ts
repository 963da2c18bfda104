import { expect, vi } from 'vitest'
import { shopUrl, succeed } from './api'
import { asOwner } from './people'

const SHOPIFY_HEADER =
  'Handle,Title,Body (HTML),Option1 Name,Option1 Value,Variant Inventory Qty,Variant Price,Variant SKU,Image Src'

export function shopifyFile(...rows) {
  return [SHOPIFY_HEADER, ...rows].join('\n')
}

/** Posts a raw body under /api/staff/imports, as the owner. */
export async function sendFile(path, body) {
  const { token } = await asOwner()
  const response = await fetch(`${shopUrl}/api/staff/imports${path}`, {
    method: 'POST',
    headers: { Authorization: `JWT ${token}` },
    body,
  })
  const isJson = response.headers.get('Content-Type')?.includes('json')
  return { status: response.status, body: await (isJson ? response.json() : response.text()) }
}

export async function finished(id) {
  const owner = await asOwner()
  return vi.waitFor(
    async () => {
      const status = await succeed(owner.get(`/staff/imports/${id}?language=en`))
      expect(status).toMatchObject({ state: 'done', pictures: { done: status.pictures.total } })
      return status
    },
    { timeout: 60_000, interval: 50 },
  )
}

export async function importFile(body, query = 'locale=en') {
  return finished((await succeed(sendFile(`?${query}`, body))).id)
}

export async function findProduct(handle) {
  const owner = await asOwner()
  const { docs } = await succeed(owner.get(`/products?where[handle][equals]=${handle}`))
  return docs[0] && succeed(owner.get(`/staff/products/${docs[0].number}`))
}
