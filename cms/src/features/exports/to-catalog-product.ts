import { DEFAULT_LOCALE, textIn, type Localized } from '@vitrina/shared/i18n/locales'
import type {
  CatalogProduct,
  ImportOptionValue,
  ImportPicture,
} from '@vitrina/shared/imports/import-item'
import type { ObjectId } from 'mongodb'
import { environment } from '../../lib/environment'
import type {
  StoredCategory,
  StoredMedia,
  StoredOptionValue,
  StoredProduct,
  StoredVariant,
} from '../../lib/stored'
import { fileUrl } from '../media/pictures'

/** What products point to, by id. */
export interface Related {
  categories: Map<string, StoredCategory>
  options: Map<string, { name?: Localized }>
  values: Map<string, StoredOptionValue>
  media: Map<string, Pick<StoredMedia, 'filename'>>
  /** Of the tracked variants only. */
  stock: Map<string, number>
}

function valueOf(variant: StoredVariant, option: ObjectId, { values }: Related): ImportOptionValue {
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

export function toCatalogProduct(product: StoredProduct, related: Related): CatalogProduct {
  const { handle, name = {}, description = {}, visible, featured, options = [] } = product
  const category = related.categories.get(String(product.category))
  return {
    handle,
    name,
    description,
    category,
    visible,
    featured,
    options: options.map((id) => ({ name: related.options.get(String(id))?.name ?? {} })),
    variants: product.variants.map((variant) => ({
      sku: variant.sku ?? null,
      price: variant.price,
      compareAtPrice: variant.compareAtPrice ?? null,
      stock: related.stock.get(variant.id) ?? null,
      optionValues: options.map((option) => valueOf(variant, option, related)),
    })),
    pictures: picturesOf(product, related),
  }
}
