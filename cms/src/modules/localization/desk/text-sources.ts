import { getTranslation } from '@payloadcms/translations'
import { inEachLocale } from '@vitrina/shared/i18n/locales'
import type { GlobalSlug, PayloadRequest, SanitizedCollectionConfig } from 'payload'
import { languageOf, say } from '../../../platform/http/language'
import { readGlobal, readTexts, type StoredTexts } from '../store/texts'
import { wordsOf } from '../texts/unit-value'
import { listWording, saveWording } from '../wording/edit-wording'
import type { Wording } from '../wording/wording'
import { changesTo, holdsText, textsOf } from './localized-fields'
import { asTranslator, digest, stampsOf, type TextDocument, type TextSource } from './text-source'

function stateOf({ _status: status, autosave }: Record<string, unknown>): TextDocument['state'] {
  return status === 'draft' ? (autosave ? 'autosave' : 'draft') : 'live'
}

function collectionSource(req: PayloadRequest, config: SanitizedCollectionConfig): TextSource {
  const { slug, flattenedFields: fields } = config
  const hasDrafts = Boolean(config.versions?.drafts)
  const titleField = config.upload ? 'filename' : (config.admin.useAsTitle ?? 'id')

  const names = [...fields.filter(holdsText).map(({ name }) => name), titleField]
  if (hasDrafts) names.push('_status', 'autosave')
  const textFields = { slug, names, hasDrafts }
  // Its rules keep translators out, so the desk, which writes only text, goes past them.
  const isClosed = Boolean(config.custom.isWordedOnlyAtDesk)

  function toDocument(found: StoredTexts): TextDocument {
    const title = found.content[titleField]
    return {
      id: String(found._id),
      stamp: found.stamp,
      title: typeof title === 'string' ? { es: title } : (title ?? {}),
      editPath: isClosed ? null : `/collections/${slug}/${String(found._id)}`,
      state: stateOf(found.content),
      texts: textsOf(fields, found.content, req.i18n),
    }
  }

  return {
    kind: slug,
    label: String(getTranslation(config.labels.plural, req.i18n)),
    stamps: async () => {
      const found = await readTexts(req, textFields)
      return new Map(found.map((each) => [String(each._id), each.stamp]))
    },
    load: async (ids) => (await readTexts(req, textFields, ids)).map(toDocument),
    write: async ({ id, state }, locale, values) => {
      const where = { ...asTranslator(req, locale), collection: slug, id, draft: state !== 'live' }
      const isNested = [...values.keys()].some((path) => path.includes('.'))
      const data = changesTo(isNested ? await req.payload.findByID(where) : {}, values)
      await req.payload.update({ ...where, data, overrideAccess: isClosed, overrideLock: false })
    },
  }
}

export const GLOBALS = 'globals'

function globalsSource(req: PayloadRequest): TextSource {
  const { globals } = req.payload.config

  async function load(slugs: string[]): Promise<TextDocument[]> {
    const documents: TextDocument[] = []
    for (const { slug, label, flattenedFields, versions } of globals) {
      const hasDrafts = Boolean(versions?.drafts)
      const stored = slugs.includes(slug) && (await readGlobal(req, { slug, hasDrafts }))
      if (!stored) continue
      const texts = textsOf(flattenedFields, stored, req.i18n)
      const stamp = digest(JSON.stringify(texts.map(({ path, values }) => [path, values])))
      const title =
        typeof label === 'object'
          ? label
          : { [languageOf(req)]: String(getTranslation(label, req.i18n)) }
      const editPath = `/globals/${slug}`
      documents.push({ id: slug, stamp, title, editPath, state: stateOf(stored), texts })
    }
    return documents
  }

  return {
    kind: GLOBALS,
    label: say(req, 'desk.kind.globals'),
    stamps: async () => stampsOf(await load(globals.map(({ slug }) => slug))),
    load,
    write: async ({ id, state }, locale, values) => {
      const where = {
        ...asTranslator(req, locale),
        slug: id as GlobalSlug,
        draft: state !== 'live',
      }
      const data = changesTo(await req.payload.findGlobal(where), values)
      await req.payload.updateGlobal({ ...where, data, overrideLock: false })
    },
  }
}

export const WORDING = 'wording'

function toDocument({ id, builtIn, override }: Wording): TextDocument {
  const values = inEachLocale((locale) => override[locale] ?? builtIn[locale])
  return {
    id,
    stamp: digest(JSON.stringify(values)),
    title: { es: id },
    editPath: `/wording?q=${encodeURIComponent(id)}`,
    state: 'live',
    texts: [{ path: 'text', labels: [], format: 'message', isMultiline: true, values, builtIn }],
  }
}

/** Every message that can be overridden, as the shop says it now. */
function wordingSource(req: PayloadRequest): TextSource {
  return {
    kind: WORDING,
    label: say(req, 'desk.kind.wording'),
    stamps: async () => stampsOf((await listWording(req)).map(toDocument)),
    load: async (ids) => {
      const wanted = new Set(ids)
      return (await listWording(req)).filter(({ id }) => wanted.has(id)).map(toDocument)
    },
    write: ({ id }, locale, values) =>
      saveWording(req, { id, locale, text: wordsOf(values.get('text')) }),
  }
}

/** Taken from Payload's config, so a new localized field or collection joins by itself. */
export function textSources(req: PayloadRequest): TextSource[] {
  const collections = req.payload.config.collections
    .filter(({ slug, flattenedFields }) => slug !== WORDING && flattenedFields.some(holdsText))
    .map((config) => collectionSource(req, config))
  return [...collections, globalsSource(req), wordingSource(req)]
}
