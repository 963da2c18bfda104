import { createHash } from 'node:crypto'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { PictureMatch } from '@vitrina/shared/operations/import-views'
import { fold, foldKeepingTilde } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import { keepPhoto } from '../../modules/catalog/media/import-photo'
import { blameField } from '../../modules/catalog/media/upload-refusals'
import { findMediaId } from '../../modules/catalog/store/media'
import {
  findProductIds,
  findProductNames,
  findProducts,
  findProductsWithCode,
  type ProductName,
} from '../../modules/catalog/store/products'
import { findOption, findTerms } from '../../modules/catalog/store/terms'
import { toId } from '../../platform/database/ids'
import { inTransaction } from '../../platform/database/transaction'
import { languageOf } from '../../platform/http/language'
import { invalidField } from '../../platform/http/refusal'
import { attachPictures } from './attach-pictures'
import { withHandle, withName } from './match-photo-name'
import { fileNameOf, stemOf } from './note-pictures'
import { findNamedPictures, keepNamedPicture, type NamedPicture } from './store'

const NUMBERED = /^(.+?)(?:[-_ ](\d{1,2})| ?\((\d{1,2})\))$/
/** After any picture that a file names. */
const UNNAMED_POSITION = 1000

type Target = Pick<NamedPicture, 'product' | 'color'>

/** `stemOf`, but with any ñ, so that "moño.jpg" is not "mono.jpg". */
function spellingOf(source: string): string {
  return foldKeepingTilde(fileNameOf(source)).slice(0, stemOf(source).length)
}

/** Nothing when the name stands for different pictures, as "1.jpg" in two folders would. */
async function namedAs(req: PayloadRequest, name: string): Promise<NamedPicture[]> {
  const named = await findNamedPictures(req, { stem: stemOf(name) })
  const alive = await findProductIds(req, { ids: named.map(({ product }) => product) })
  const alike = named.filter(({ product }) => alive.some((id) => id.equals(product)))
  const exact = alike.filter(({ source }) => spellingOf(source) === spellingOf(name))
  const pictures = exact.length > 0 ? exact : alike
  const folders = new Set(pictures.map(({ source }) => source.replace(/[^/\\]*(\?.*)?$/, '')))
  const products = new Set(pictures.map(({ product }) => String(product)))
  return folders.size > 1 && products.size > 1 ? [] : pictures
}

/** The picture shows the colour of the variants with the SKU or barcode, if they have just one. */
async function withCode(req: PayloadRequest, stem: string): Promise<Target[]> {
  const code = fold(stem)
  const products = await findProductsWithCode(req.payload, code)
  const option = await findOption(req, 'color')
  const targets: Target[] = []
  for (const { _id: product, variants } of products) {
    const values = variants
      .filter(({ sku, barcode }) => [sku, barcode].some((each) => fold(each ?? '') === code))
      .flatMap(({ optionValues = [] }) => optionValues)
    const chosen = await findTerms(req, 'option-values', values)
    const [color, other] = chosen.filter((value) => value.option.equals(option?._id))
    targets.push({ product, color: color && !other ? color._id : null })
  }
  return targets
}

function onlyOne(products: ProductName[]): Target[] {
  if (products.length > 1) throw invalidField('file', 'importing.sharedName')
  return products.map(({ _id }) => ({ product: _id, color: null }))
}

/** A number at the end is the product's own if it can be, and otherwise the photo's place. */
async function findTargets(
  req: PayloadRequest,
  whole: string,
): Promise<{ targets: Target[]; place: number }> {
  const [, shorter, number, bracketed] = NUMBERED.exec(whole) ?? []
  const readings = [{ stem: whole, place: 0 }]
  if (shorter) readings.push({ stem: shorter, place: Number(number ?? bracketed) })

  let products: ProductName[] | undefined
  for (const { stem, place } of readings) {
    const coded = await withCode(req, stem)
    if (coded.length > 0) return { targets: coded, place }
    products ??= await findProductNames(req.payload)
    const targets = onlyOne(withName(products, stem))
    if (targets.length > 0) return { targets, place }
  }
  // Last, since a second product of the same name has a handle like "blusa-2".
  for (const { stem, place } of readings) {
    const targets = onlyOne(withHandle(products ?? [], stem))
    if (targets.length > 0) return { targets, place }
  }
  return { targets: [], place: 0 }
}

async function findMatches(
  req: PayloadRequest,
  name: string,
  data: Buffer,
): Promise<NamedPicture[]> {
  if (!stemOf(name)) return []
  const named = await namedAs(req, name)
  if (named.length > 0) return named

  const { targets, place } = await findTargets(req, spellingOf(name))
  // Its content tells whether it has been sent before.
  const source = `sha256:${createHash('sha256').update(data).digest('hex')}`
  const unnamed = { stem: '', row: null, media: null, wantedBy: null }
  return targets.map((target) => ({
    ...target,
    ...unnamed,
    source,
    position: UNNAMED_POSITION + place,
  }))
}

/** Gives an uploaded picture to the products whose file named it, or to the one that it is named after. */
export async function matchUpload(
  req: PayloadRequest,
  name: string,
  data: Buffer,
): Promise<PictureMatch> {
  const matches = await findMatches(req, name, data)
  if (matches.length === 0) return { products: [] }

  const known = await findNamedPictures(req, { products: matches.map(({ product }) => product) })
  const earlier = known.filter((each) =>
    matches.some(({ product, source }) => product.equals(each.product) && source === each.source),
  )
  const copy = await findMediaId(
    req.payload,
    earlier.map(({ media }) => media),
  )
  const kept = copy ?? (await keepPhoto(req, data, name).catch(blameField('file')))
  if (!kept) throw invalidField('file', 'importing.notAPhoto')

  const media = toId(kept)
  for (const match of matches) {
    const picture = { ...match, media }
    await inTransaction(req, async (req) => {
      await keepNamedPicture(req, picture)
      const surplus = await attachPictures(req, picture.product, [picture])
      if (surplus.length > 0) throw invalidField('file', 'importing.noRoom')
    })
  }
  const products = await findProducts(req, { ids: matches.map(({ product }) => product) })
  const language = languageOf(req)
  return {
    products: products.map((each) => ({ id: each.number, name: textIn(language, each.name) })),
  }
}
