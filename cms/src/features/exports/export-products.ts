import { exportCatalog } from '@vitrina/shared/imports/export-catalog'
import { SHEET_TYPES, type SheetFormat } from '@vitrina/shared/spreadsheets/sheet-formats'
import { todayIn } from '@vitrina/shared/time/shop-days'
import type { PayloadRequest } from 'payload'
import { languageOf, say } from '../../lib/language'
import { readSettings } from '../settings/read-settings'
import { readProducts } from './read-products'

export async function exportProducts(req: PayloadRequest, format: SheetFormat): Promise<Response> {
  const { timeZone } = await readSettings(req)
  const products = await readProducts(req.payload)
  const file = await exportCatalog(products, { format, locale: languageOf(req) })
  const name = `${say(req, 'productExport.file')}-${todayIn(timeZone)}.${format}`
  return new Response(file, {
    headers: {
      'Content-Type': SHEET_TYPES[format],
      'Content-Disposition': `attachment; filename="${name}"`,
    },
  })
}
