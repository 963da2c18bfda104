import { getTranslation } from '@payloadcms/translations'
import type { GlobalSlug, PayloadRequest } from 'payload'
import { languageOf, say } from '../../lib/language'
import { database } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import { changesTo, textsOf } from './localized-fields'
import { asTranslator, digest, stampsOf, type TextDocument, type TextSource } from './text-source'

export const GLOBALS = 'globals'

export function globalsSource(req: PayloadRequest): TextSource {
  const { globals } = req.payload.config

  async function load(slugs: string[]): Promise<TextDocument[]> {
    const found = await database(req.payload)
      .collection('globals')
      .find({ globalType: { $in: slugs } }, sessionOf(req))
      .toArray()
    return globals.flatMap(({ slug, label, flattenedFields }): TextDocument[] => {
      const stored = found.find(({ globalType }) => globalType === slug)
      if (!stored) return []
      const texts = textsOf(flattenedFields, stored, req.i18n)
      const stamp = digest(JSON.stringify(texts.map(({ path, values }) => [path, values])))
      const title =
        typeof label === 'object'
          ? label
          : { [languageOf(req)]: String(getTranslation(label, req.i18n)) }
      return [{ id: slug, stamp, title, editPath: `/globals/${slug}`, state: 'live', texts }]
    })
  }

  return {
    kind: GLOBALS,
    label: say(req, 'desk.kind.globals'),
    stamps: async () => stampsOf(await load(globals.map(({ slug }) => slug))),
    load,
    write: async ({ id }, locale, values) => {
      const where = { ...asTranslator(req, locale), slug: id as GlobalSlug }
      const data = changesTo(await req.payload.findGlobal(where), values)
      await req.payload.updateGlobal({ ...where, data, overrideLock: false })
    },
  }
}
