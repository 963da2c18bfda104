import type { Locale } from '@vitrina/shared/i18n/locales'
import type { EditProblem, TranslationEdit, UnitValue } from '@vitrina/shared/translations/unit'
import { wordsOf } from '@vitrina/shared/translations/unit-value'
import { checkWording } from '@vitrina/shared/wording/check-wording'
import type { PayloadRequest } from 'payload'
import { languageOf, say } from '../../lib/language'
import { locateUnits, type LocatedUnit } from './find-units'
import { hashOf } from './ledger'
import type { Text } from './text-source'

function valueProblem(req: PayloadRequest, text: Text, value: UnitValue): string | null {
  if ((text.format === 'rich') === (typeof value === 'string')) return say(req, 'field.invalid')
  const words = wordsOf(value)
  if (!words) return say(req, 'desk.problem.empty')
  if (!text.isMultiline && /[\r\n]/.test(words)) return say(req, 'desk.problem.oneLine')
  return text.builtIn ? checkWording(words, text.builtIn, languageOf(req)) : null
}

export function problemsOf(
  req: PayloadRequest,
  edits: TranslationEdit[],
  located: Map<string, LocatedUnit>,
): EditProblem[] {
  return edits.flatMap(({ id, sourceHash, targetHash, value }): EditProblem | [] => {
    const found = located.get(id)
    if (!found) return { id, reason: 'unknown', message: say(req, 'desk.problem.unknown') }
    const { unit, text } = found
    if (sourceHash !== unit.sourceHash) {
      return { id, reason: 'stale', message: say(req, 'desk.problem.changed') }
    }
    // A save that is sent again finds its own text there.
    if (![targetHash ?? unit.targetHash, hashOf(text.format, value)].includes(unit.targetHash)) {
      return { id, reason: 'stale', message: say(req, 'desk.problem.targetChanged') }
    }
    const message = valueProblem(req, text, value)
    return message ? { id, reason: 'invalid', message } : []
  })
}

/** What a save would refuse before writing. A field's own validation runs only in the save. */
export async function checkTranslations(
  req: PayloadRequest,
  target: Locale,
  edits: TranslationEdit[],
): Promise<EditProblem[]> {
  const ids = edits.map(({ id }) => id)
  return problemsOf(req, edits, await locateUnits(req, target, ids))
}
