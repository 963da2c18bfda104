import path from 'node:path'
import { unescape } from 'node:querystring'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { ImportPicture } from '@vitrina/shared/operations/import-item'
import { fold } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import { toId, type Id } from '../../platform/database/ids'
import type { ProductPlan } from './plan-product'
import { optionKindOfName } from './reading/cells/option-keys'
import {
  addNamedPictures,
  changeNamedPictures,
  findNamedPictures,
  type NamedPicture,
} from './store'
import type { Vocabulary } from './vocabulary'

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

function colorOf({ item }: ProductPlan, vocabulary: Vocabulary, label?: string): Id | null {
  if (!label) return null
  const index = item.options.findIndex(({ name }) =>
    LOCALES.some((locale) => optionKindOfName(name[locale] ?? '') === 'color'),
  )
  const option = item.options[index]
  const value = item.variants
    .map(({ optionValues }) => optionValues[index])
    .find((each) => LOCALES.some((locale) => fold(each?.label[locale] ?? '') === fold(label)))
  return option && value ? toId(vocabulary.value(vocabulary.option(option), value)) : null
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

/** Remembers the pictures, and gives how many of them the import `wantedBy` is to download. */
export async function notePictures(
  req: PayloadRequest,
  pictures: NamedPicture[],
  wantedBy: Id | null,
): Promise<number> {
  if (pictures.length === 0) return 0

  const keyOf = ({ product, source }: NamedPicture): string => `${String(product)} ${source}`
  const products = [...new Set(pictures.map(({ product }) => product))]
  const found = await findNamedPictures(req, { products })
  const known = new Map(found.map((picture) => [keyOf(picture), picture]))

  const fresh = pictures
    .filter((picture) => !known.has(keyOf(picture)))
    .map((picture) => ({ ...picture, wantedBy: isLink(picture) ? wantedBy : null }))
  await addNamedPictures(req, fresh)
  if (!wantedBy) return 0

  const missing = pictures
    .flatMap((picture) => known.get(keyOf(picture)) ?? [])
    .filter((picture) => isLink(picture) && !picture.media && !picture.wantedBy)
    .map(({ _id }) => _id)
  await changeNamedPictures(req, { ids: missing }, { wantedBy })
  return missing.length + fresh.filter(isLink).length
}
