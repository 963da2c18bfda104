import { variantValues } from '@vitrina/shared/catalog/variant-fields'
import { DEFAULT_LOCALE, textIn } from '@vitrina/shared/i18n/locales'
import type {
  CatalogProduct,
  ImportOptionValue,
  ImportPicture,
} from '@vitrina/shared/operations/import-item'
import { inEachSearchText } from '@vitrina/shared/platform/search-texts'
import { fileUrl } from '../../../modules/catalog/media/pictures'
import type {
  ProductDocument,
  StoredProduct,
  StoredVariant,
} from '../../../modules/catalog/store/products'
import type { Related } from '../../../modules/catalog/store/snapshot'
import type { Id } from '../../../platform/database/ids'
import { environment } from '../../../platform/process/environment'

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

/** A stored product in a file's words, as an export writes it and an import compares it. */
export function toCatalogProduct(product: ProductDocument, related: Related): CatalogProduct {
  const { handle, name = {}, description = {}, visible, featured, options = [] } = product
  const category = related.categories.get(String(product.category))
  return {
    id: String(product._id),
    handle,
    slug: product.slug,
    name,
    description,
    ...inEachSearchText((text) => product[text]),
    category,
    visible,
    featured,
    pickupOnly: Boolean(product.pickupOnly),
    tags: product.tags ?? [],
    options: options.map((id) => ({ name: related.options.get(String(id))?.name ?? {} })),
    variants: product.variants.map((variant) => ({
      id: variant.id,
      ...variantValues(variant),
      stock: related.stock.get(variant.id) ?? null,
      optionValues: options.map((option) => valueOf(variant, option, related)),
    })),
    pictures: picturesOf(product, related),
  }
}
