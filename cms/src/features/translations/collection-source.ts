import { getTranslation } from '@payloadcms/translations'
import { ObjectId, type Document } from 'mongodb'
import type { PayloadRequest, SanitizedCollectionConfig } from 'payload'
import { database } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import { changesTo, holdsText, textsOf } from './localized-fields'
import { asTranslator, type TextDocument, type TextSource } from './text-source'

interface Found {
  _id: ObjectId
  stamp: string
  content: Document
}

/** The desk works on what an editor would see: the waiting draft, where there is one. */
function preferDraft(slug: string): Document[] {
  const isWaiting = { $match: { latest: true, 'version._status': 'draft' } }
  const lookup = { localField: '_id', foreignField: 'parent', pipeline: [isWaiting], as: 'draft' }
  const own = { _id: '$_id', autosave: { $first: '$draft.autosave' } }
  return [
    { $lookup: { from: `_${slug}_versions`, ...lookup } },
    {
      $replaceWith: { $mergeObjects: [{ $ifNull: [{ $first: '$draft.version' }, '$$ROOT'] }, own] },
    },
  ]
}

export function collectionSource(
  req: PayloadRequest,
  config: SanitizedCollectionConfig,
): TextSource {
  const { slug, flattenedFields: fields } = config
  const hasDrafts = Boolean(config.versions?.drafts)
  const titleField = config.upload ? 'filename' : (config.admin.useAsTitle ?? 'id')

  const names = [...fields.filter(holdsText).map(({ name }) => name), titleField]
  if (hasDrafts) names.push('_status', 'autosave')
  const content = Object.fromEntries(names.map((name) => [name, `$${name}`]))
  // MongoDB hashes the texts itself, so that a whole catalogue is checked without being sent.
  const stamp = { $toString: { $toHashedIndexKey: content } }

  function find(filter: Document, shape: Document): Promise<Found[]> {
    const stages = [
      { $match: filter },
      ...(hasDrafts ? preferDraft(slug) : []),
      { $project: shape },
    ]
    return database(req.payload).collection(slug).aggregate<Found>(stages, sessionOf(req)).toArray()
  }

  function toDocument(found: Found): TextDocument {
    const { [titleField]: title, autosave, _status: status } = found.content
    return {
      id: String(found._id),
      stamp: found.stamp,
      title: typeof title === 'string' ? { es: title } : (title ?? {}),
      editPath: `/collections/${slug}/${String(found._id)}`,
      state: status === 'draft' ? (autosave ? 'autosave' : 'draft') : 'live',
      texts: textsOf(fields, found.content, req.i18n),
    }
  }

  return {
    kind: slug,
    label: String(getTranslation(config.labels.plural, req.i18n)),
    stamps: async () => {
      const found = await find({}, { stamp })
      return new Map(found.map((each) => [String(each._id), each.stamp]))
    },
    load: async (ids) => {
      const $in = ids.filter((id) => ObjectId.isValid(id)).map((id) => new ObjectId(id))
      return (await find({ _id: { $in } }, { stamp, content })).map(toDocument)
    },
    write: async ({ id, state }, locale, values) => {
      const where = { ...asTranslator(req, locale), collection: slug, id, draft: state !== 'live' }
      const isNested = [...values.keys()].some((path) => path.includes('.'))
      const data = changesTo(isNested ? await req.payload.findByID(where) : {}, values)
      await req.payload.update({ ...where, data, overrideLock: false })
    },
  }
}
