import type { Locale } from '@vitrina/shared/i18n/locales'
import { Locked, ValidationError, type PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { languageOf, say } from '../../../platform/http/language'
import { Refusal } from '../../../platform/http/refusal'
import { withReferencesOf } from '../texts/references'
import type { EditProblem, TranslationEdit, TranslationUnit, UnitValue } from '../texts/unit'
import { wordsOf } from '../texts/unit-value'
import { checkWording } from '../wording/check-wording'
import { locateUnits, type LocatedUnit } from './find-units'
import { hashOf, noteDocuments } from './ledger'
import type { Text, TextDocument } from './text-source'

function valueProblem(req: PayloadRequest, text: Text, value: UnitValue): string | null {
  if ((text.format === 'rich') === (typeof value === 'string')) return say(req, 'field.invalid')
  const words = wordsOf(value)
  if (!words) return say(req, 'desk.problem.empty')
  if (!text.isMultiline && /[\r\n]/.test(words)) return say(req, 'desk.problem.oneLine')
  return text.builtIn ? checkWording(words, text.builtIn, languageOf(req)) : null
}

/** Confirming an outdated translation vouches for its words. Its links and cards are the source's. */
function valueToSave(unit: TranslationUnit, edit: TranslationEdit): UnitValue | null {
  const sent = hashOf(unit.format, edit.value)
  // A confirmation that is sent again no longer matches what is stored.
  const confirms = sent === unit.targetHash ? unit.status === 'outdated' : sent === edit.targetHash
  return confirms ? withReferencesOf(unit.source, edit.value) : edit.value
}

function problemsOf(
  req: PayloadRequest,
  edits: TranslationEdit[],
  located: Map<string, LocatedUnit>,
): EditProblem[] {
  return edits.flatMap((edit): EditProblem | [] => {
    const { id, sourceHash, targetHash } = edit
    const found = located.get(id)
    if (!found) return { id, reason: 'unknown', message: say(req, 'desk.problem.unknown') }
    const { unit, text } = found
    if (sourceHash !== unit.sourceHash) {
      return { id, reason: 'stale', message: say(req, 'desk.problem.changed') }
    }
    const value = valueToSave(unit, edit)
    // A save that is sent again finds its own text there.
    if (![targetHash ?? unit.targetHash, hashOf(text.format, value)].includes(unit.targetHash)) {
      return { id, reason: 'stale', message: say(req, 'desk.problem.targetChanged') }
    }
    const message =
      value === null ? say(req, 'desk.problem.references') : valueProblem(req, text, value)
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

type Change = LocatedUnit & { value: UnitValue }
type Changes = [Change, ...Change[]]

function invalid(req: PayloadRequest, problems: Omit<EditProblem, 'reason'>[]): ValidationError {
  const errors = problems.map(({ id, message }) => ({ path: id, message }))
  return new ValidationError({ errors }, req.t)
}

function refusalOf(req: PayloadRequest, problems: EditProblem[]): Error {
  const stale = problems.filter(({ reason }) => reason === 'stale')
  if (stale.length === 0) return invalid(req, problems)
  const fields = Object.fromEntries(stale.map(({ id }) => [id, 'desk.problem.changed'] as const))
  return new Refusal('edited_meanwhile', { fields })
}

/** The desk names a row by its id, and Payload by its place. */
function mayBeAt(textPath: string, fieldPath: string): boolean {
  const steps = textPath.split('.')
  const named = fieldPath.split('.').map((step, at) => (/^\d+$/.test(step) ? steps[at] : step))
  return named.join('.') === textPath
}

/** Payload names a field, and the translator needs to know which text that is. */
function naming(req: PayloadRequest, changes: Changes, error: unknown): unknown {
  const [{ unit }] = changes
  if (error instanceof Locked) {
    const message = say(req, 'desk.problem.locked', { context: unit.context })
    return invalid(req, [{ id: unit.id, message }])
  }
  if (!(error instanceof ValidationError)) return error
  const problems = error.data.errors.map(({ path, message }) => {
    const [own, other] = changes.filter(({ text }) => text.builtIn || mayBeAt(text.path, path))
    if (own && !other) return { id: own.unit.id, message }
    return { id: unit.id, message: `${path}: ${message}` }
  })
  return invalid(req, problems)
}

async function saveDocument(req: PayloadRequest, target: Locale, changes: Changes): Promise<void> {
  const [{ source, document }] = changes
  const values = new Map(
    changes
      .filter(({ unit, value }) => hashOf(unit.format, value) !== unit.targetHash)
      .map(({ text, value }) => [text.path, typeof value === 'string' ? value.trim() : value]),
  )
  try {
    if (values.size > 0) await source.write(document, target, values)
  } catch (error) {
    throw naming(req, changes, error)
  }
  // Rewording the newer language doesn't bring the older one up to date.
  const settled = changes.filter((each) => !each.isSourceOutdated).map(({ text }) => text.path)
  await noteDocuments(req, source, [document.id], settled)
}

/** All or nothing, with the person's own access. Problems are named by their units' ids. */
export function saveTranslations(
  outer: PayloadRequest,
  target: Locale,
  edits: TranslationEdit[],
): Promise<void> {
  return inTransaction(outer, async (req) => {
    const ids = edits.map(({ id }) => id)
    const located = await locateUnits(req, target, ids)
    const problems = problemsOf(req, edits, located)
    if (problems.length > 0) throw refusalOf(req, problems)

    const byDocument = new Map<TextDocument, Changes>()
    for (const edit of edits) {
      const found = located.get(edit.id)
      const value = found && valueToSave(found.unit, edit)
      if (!found || !value) continue
      byDocument.set(found.document, [
        { ...found, value },
        ...(byDocument.get(found.document) ?? []),
      ])
    }
    for (const changes of byDocument.values()) await saveDocument(req, target, changes)
  })
}
