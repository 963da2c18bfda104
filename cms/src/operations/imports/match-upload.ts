import { createHash } from 'node:crypto'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { PictureMatch } from '@vitrina/shared/operations/import-views'
import { fold } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import { keepPhoto } from '../../modules/catalog/media/import-photo'
import { blameField } from '../../modules/catalog/media/upload-refusals'
import { findMediaId } from '../../modules/catalog/store/media'
import {
  findProductIds,
  findProducts,
  findProductsWithSku,
} from '../../modules/catalog/store/products'
import { findOption, findTerms } from '../../modules/catalog/store/terms'
import { toId } from '../../platform/database/ids'
import { inTransaction } from '../../platform/database/transaction'
import { languageOf } from '../../platform/http/language'
import { invalidField } from '../../platform/http/refusal'
import { attachPictures } from './attach-pictures'
import { stemOf } from './note-pictures'
import { findNamedPictures, keepNamedPicture, type NamedPicture } from './store'

const NUMBERED = /^(.+?)(?:[-_ ](\d{1,2})| ?\((\d{1,2})\))$/
/** After any picture that a file names. */
const UNNAMED_POSITION = 1000

/** Nothing when the name stands for different pictures, as "1.jpg" in two folders would. */
async function namedAs(req: PayloadRequest, stem: string): Promise<NamedPicture[]> {
  const named = await findNamedPictures(req, { stem })
  const alive = await findProductIds(req, { ids: named.map(({ product }) => product) })
  const pictures = named.filter(({ product }) => alive.some((id) => id.equals(product)))
  const folders = new Set(pictures.map(({ source }) => source.replace(/[^/\\]*(\?.*)?$/, '')))
  const products = new Set(pictures.map(({ product }) => String(product)))
  return folders.size > 1 && products.size > 1 ? [] : pictures
}

/** The picture shows the colour of the variants with the SKU, if they have just one. */
async function ofSku(
  req: PayloadRequest,
  sku: string,
  picture: Pick<NamedPicture, 'source' | 'position'>,
): Promise<NamedPicture[]> {
  const products = await findProductsWithSku(req.payload, sku)
  const option = await findOption(req, 'color')
  const matches: NamedPicture[] = []
  for (const { _id: product, variants } of products) {
    const values = variants
      .filter((variant) => fold(variant.sku ?? '') === sku)
      .flatMap(({ optionValues = [] }) => optionValues)
    const chosen = await findTerms(req, 'option-values', values)
    const [color, other] = chosen.filter((value) => value.option.equals(option?._id))
    const unnamed = { stem: '', row: null, media: null, wantedBy: null }
    matches.push({ ...picture, ...unnamed, product, color: color && !other ? color._id : null })
  }
  return matches
}

async function findMatches(
  req: PayloadRequest,
  name: string,
  data: Buffer,
): Promise<NamedPicture[]> {
  const stem = stemOf(name)
  if (!stem) return []
  const named = await namedAs(req, stem)
  if (named.length > 0) return named

  // Its content tells whether it has been sent before.
  const source = `sha256:${createHash('sha256').update(data).digest('hex')}`
  const exact = await ofSku(req, stem, { source, position: UNNAMED_POSITION })
  const [, sku, number, bracketed] = NUMBERED.exec(stem) ?? []
  if (exact.length > 0 || !sku) return exact
  return ofSku(req, sku, { source, position: UNNAMED_POSITION + Number(number ?? bracketed) })
}

/** Gives an uploaded picture to the products whose file named it, or whose SKU is its name. */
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
