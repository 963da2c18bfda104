import path from 'node:path'
import { unescape } from 'node:querystring'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { ImportPicture } from '@vitrina/shared/operations/import-item'
import { fold } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import type { Id, Stored } from '../../platform/database/ids'
import type { ProductPlan } from './planning/plan-product'
import type { Vocabulary } from './planning/vocabulary'
import {
  addNamedPictures,
  changeNamedPictures,
  findNamedPictures,
  type ImportRecord,
  type NamedPicture,
} from './store'

export function isLink({ source }: Pick<ImportPicture, 'source'>): boolean {
  return /^https?:\/\//i.test(source)
}

/** The last part of an address or of a path. */
export function fileNameOf(source: string): string {
  return path.win32.basename(isLink({ source }) ? unescape(source.replace(/[?#].*/, '')) : source)
}

/** Without its extension, since a browser often saves a .jpg as .webp. */
export function stemOf(source: string): string {
  return fold(fileNameOf(source)).replace(/\.(jpe?g|png|webp|gif|avif|hei[cf]|tiff?)$/, '')
}

function colorOf({ product }: ProductPlan, { terms }: Vocabulary, label?: string): Id | null {
  if (!label) return null
  const isIt = (id: Id): boolean => {
    const value = terms.values.get(String(id))
    const isColor = terms.options.get(String(value?.option))?.key === 'color'
    return isColor && LOCALES.some((locale) => fold(value?.label?.[locale] ?? '') === fold(label))
  }
  return product.variants.flatMap(({ optionValues = [] }) => optionValues).find(isIt) ?? null
}

export function picturesOf(plan: ProductPlan, vocabulary: Vocabulary): NamedPicture[] {
  const distinct = new Map(plan.item.pictures.map((picture) => [picture.source, picture]))
  return [...distinct.values()].map(({ source, color }, position) => ({
    product: plan.product._id,
    source,
    stem: stemOf(source),
    row: plan.item.row,
    position,
    color: colorOf(plan, vocabulary, color),
    media: null,
    wantedBy: null,
  }))
}

/** Remembers the pictures, and gives those that the import is to download. */
export async function notePictures(
  req: PayloadRequest,
  pictures: NamedPicture[],
  { _id: addedBy, images }: Stored<ImportRecord>,
): Promise<NamedPicture[]> {
  if (pictures.length === 0) return []

  const keyOf = ({ product, source }: NamedPicture): string => `${String(product)} ${source}`
  const products = [...new Set(pictures.map(({ product }) => product))]
  const found = await findNamedPictures(req, { products })
  const known = new Map(found.map((picture) => [keyOf(picture), picture]))

  const fresh = pictures
    .filter((picture) => !known.has(keyOf(picture)))
    .map((picture) => ({
      ...picture,
      addedBy,
      wantedBy: images && isLink(picture) ? addedBy : null,
    }))
  await addNamedPictures(req, fresh)
  if (!images) return []

  const missing = pictures
    .flatMap((picture) => known.get(keyOf(picture)) ?? [])
    .filter((picture) => isLink(picture) && !picture.media && !picture.wantedBy)
  const ids = missing.map(({ _id }) => _id)
  await changeNamedPictures(req, { ids }, { wantedBy: addedBy, addedBy })
  return [...missing, ...fresh.filter(isLink)]
}
