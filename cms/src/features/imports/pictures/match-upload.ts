import { createHash } from 'node:crypto'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { PictureMatch } from '@vitrina/shared/imports/import-views'
import { fold } from '@vitrina/shared/text/slugify'
import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../../lib/language'
import { invalidField } from '../../../lib/refusal'
import { stored } from '../../../lib/stored'
import { inTransaction, sessionOf } from '../../../lib/transaction'
import { IGNORING_CASE_AND_ACCENTS } from '../../catalog/ensure-options'
import { keepPhoto } from '../../media/import-photo'
import { namedPictures, type NamedPicture } from '../import-records'
import { attachPictures } from './attach-pictures'
import { stemOf } from './note-pictures'

const NUMBERED = /^(.+?)(?:[-_ ](\d{1,2})| ?\((\d{1,2})\))$/
/** After any picture that a file names. */
const UNNAMED_POSITION = 1000

/** Nothing when the name stands for different pictures, as "1.jpg" in two folders would. */
async function namedAs(req: PayloadRequest, stem: string): Promise<NamedPicture[]> {
  const named = await namedPictures(req.payload).find({ stem }).toArray()
  const alive = await stored(req.payload, 'products').distinct('_id', {
    _id: { $in: named.map(({ product }) => product) },
  })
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
  const products = await stored(req.payload, 'products')
    .find({ 'variants.sku': sku }, IGNORING_CASE_AND_ACCENTS)
    .toArray()
  const option = await stored(req.payload, 'options').findOne({ key: 'color' })
  const matches: NamedPicture[] = []
  for (const { _id: product, variants } of products) {
    const values = variants
      .filter((variant) => fold(variant.sku ?? '') === sku)
      .flatMap(({ optionValues = [] }) => optionValues)
    const [color = null, other] = await stored(req.payload, 'option-values').distinct('_id', {
      _id: { $in: values },
      option: option?._id,
    })
    const unnamed = { stem: '', row: null, media: null, wantedBy: null }
    matches.push({ ...picture, ...unnamed, product, color: other ? null : color })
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

  const collection = namedPictures(req.payload)
  const keys = matches.map(({ product, source }) => ({ product, source }))
  const earlier = await collection.distinct('media', { $or: keys })
  const copy = await stored(req.payload, 'media').findOne({
    _id: { $in: earlier.filter((id) => id !== null) },
  })
  const kept = copy?._id ?? (await keepPhoto(req, data, name))
  if (!kept) throw invalidField('file', 'importing.notAPhoto')

  const media = new ObjectId(kept)
  for (const { product, source, stem, row, position, color, wantedBy } of matches) {
    const picture = { stem, row, position, color, wantedBy }
    await inTransaction(req, async (req) => {
      await collection.updateOne(
        { product, source },
        { $set: { media }, $setOnInsert: picture },
        { ...sessionOf(req), upsert: true },
      )
      const surplus = await attachPictures(req, product, [{ ...picture, product, source, media }])
      if (surplus.length > 0) throw invalidField('file', 'importing.noRoom')
    })
  }
  const products = await stored(req.payload, 'products')
    .find({ _id: { $in: matches.map(({ product }) => product) } })
    .toArray()
  const language = languageOf(req)
  return {
    products: products.map((each) => ({ id: each.number, name: textIn(language, each.name) })),
  }
}
