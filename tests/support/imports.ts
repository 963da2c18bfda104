import { csvLine } from '@vitrina/shared/platform/csv'
import { parse } from 'csv-parse/sync'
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

export async function previewFile(body, query = 'locale=es') {
  return succeed(sendFile(`/preview?${query}`, body))
}

/** The shop's export of the products whose rows hold `word`, with a way to write it out edited. */
export async function exportOf(word) {
  const { token } = await asOwner()
  const response = await fetch(`${shopUrl}/api/staff/product-export?locale=es`, {
    headers: { Authorization: `JWT ${token}` },
  })
  const all = parse(await response.text(), { bom: true, columns: true })
  const headers = Object.keys(all[0])
  return (edit = (_rows) => {}) => {
    const rows = structuredClone(all.filter((row) => row.Identificador.includes(word)))
    edit(rows)
    return [headers, ...rows.map((row) => headers.map((header) => row[header]))]
      .map(csvLine)
      .join('')
  }
}

export async function undoImport({ id }) {
  const owner = await asOwner()
  await succeed(owner.post(`/staff/imports/${id}/undo`, {}))
  return vi.waitFor(
    async () => {
      const { undo } = await succeed(owner.get(`/staff/imports/${id}?language=es`))
      expect(undo.state).toBe('done')
      return undo
    },
    { timeout: 60_000, interval: 50 },
  )
}
