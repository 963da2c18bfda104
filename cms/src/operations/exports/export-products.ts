import { variantValues } from '@vitrina/shared/catalog/variant-fields'
import { DEFAULT_LOCALE, textIn } from '@vitrina/shared/i18n/locales'
import type {
  CatalogProduct,
  ImportOptionValue,
  ImportPicture,
} from '@vitrina/shared/operations/import-item'
import { invalid } from '@vitrina/shared/platform/field-schemas'
import {
  SHEET_FORMATS,
  SHEET_TYPES,
  type SheetFormat,
} from '@vitrina/shared/platform/sheet-formats'
import { todayIn } from '@vitrina/shared/platform/shop-days'
import type { Endpoint, Payload, PayloadRequest } from 'payload'
import { z } from 'zod'
import { fileUrl } from '../../modules/catalog/media/pictures'
import type { StoredProduct, StoredVariant } from '../../modules/catalog/store/products'
import { streamCatalog, type Related } from '../../modules/catalog/store/snapshot'
import { readSettings } from '../../modules/settings/read-settings'
import { databaseOf } from '../../platform/database/connection'
import type { Id } from '../../platform/database/ids'
import { attachment, streamed } from '../../platform/http/attachment'
import { endpoint } from '../../platform/http/endpoint'
import { languageOf, say } from '../../platform/http/language'
import { readQuery } from '../../platform/http/request-input'
import { environment } from '../../platform/process/environment'
import { exportCatalog } from './export-catalog'

function valueOf(variant: StoredVariant, option: Id, { values }: Related): ImportOptionValue {
  const value = variant.optionValues
    ?.map((id) => values.get(String(id)))
    .find((candidate) => candidate?.option.equals(option))
  return { label: value?.label ?? {}, swatch: value?.swatch ?? undefined }
}

function picturesOf({ images = [] }: StoredProduct, { media, values }: Related): ImportPicture[] {
  return images.flatMap(({ image, color }) => {
    const filename = media.get(String(image))?.filename
    if (!filename) return []
    return {
      source: environment.publicUrl + fileUrl(filename),
      color: textIn(DEFAULT_LOCALE, values.get(String(color))?.label) || undefined,
    }
  })
}

function toCatalogProduct(product: StoredProduct, related: Related): CatalogProduct {
  const { handle, name = {}, description = {}, visible, featured, options = [] } = product
  const category = related.categories.get(String(product.category))
  return {
    handle,
    name,
    description,
    category,
    visible,
    featured,
    tags: [],
    options: options.map((id) => ({ name: related.options.get(String(id))?.name ?? {} })),
    variants: product.variants.map((variant) => ({
      ...variantValues(variant),
      stock: related.stock.get(variant.id) ?? null,
      optionValues: options.map((option) => valueOf(variant, option, related)),
    })),
    pictures: picturesOf(product, related),
  }
}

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
