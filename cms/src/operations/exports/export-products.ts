import type { CatalogProduct } from '@vitrina/shared/operations/import-item'
import { invalid } from '@vitrina/shared/platform/field-schemas'
import {
  SHEET_FORMATS,
  SHEET_TYPES,
  type SheetFormat,
} from '@vitrina/shared/platform/sheet-formats'
import { todayIn } from '@vitrina/shared/platform/shop-days'
import type { Endpoint, Payload, PayloadRequest } from 'payload'
import { z } from 'zod'
import { streamCatalog } from '../../modules/catalog/store/snapshot'
import { readSettings } from '../../modules/settings/read-settings'
import { databaseOf } from '../../platform/database/connection'
import { attachment, streamed } from '../../platform/http/attachment'
import { endpoint } from '../../platform/http/endpoint'
import { languageOf, say } from '../../platform/http/language'
import { readQuery } from '../../platform/http/request-input'
import { toCatalogProduct } from '../imports/round-trip/catalog-product'
import { exportCatalog } from './export-catalog'

export function readProducts(payload: Payload): AsyncGenerator<CatalogProduct> {
  return streamCatalog(databaseOf(payload), toCatalogProduct)
}

async function exportProducts(req: PayloadRequest, format: SheetFormat): Promise<Response> {
  const { timeZone } = await readSettings(req)
  const file = exportCatalog(readProducts(req.payload), { format, locale: languageOf(req) })
  const name = `${say(req, 'productExport.file')}-${todayIn(timeZone)}.${format}`
  return attachment(await streamed(file, req.signal), name, SHEET_TYPES[format])
}

const querySchema = z.object({ format: z.enum(SHEET_FORMATS, invalid('choice')).default('csv') })

export const exportEndpoints: Endpoint[] = [
  endpoint({
    method: 'get',
    path: '/staff/product-export',
    access: 'catalog',
    handle: (req) => exportProducts(req, readQuery(req, querySchema).format),
  }),
]
