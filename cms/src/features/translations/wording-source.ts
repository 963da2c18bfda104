import { inEachLocale } from '@vitrina/shared/i18n/locales'
import { wordsOf } from '@vitrina/shared/translations/unit-value'
import type { Wording } from '@vitrina/shared/wording/wording'
import type { PayloadRequest } from 'payload'
import { say } from '../../lib/language'
import { listWording } from '../wording/list-wording'
import { saveWording } from '../wording/save-wording'
import { digest, stampsOf, type TextDocument, type TextSource } from './text-source'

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
export function wordingSource(req: PayloadRequest): TextSource {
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
