import type { Locale } from '@vitrina/shared/i18n/locales'
import { ValidationError, type PayloadRequest } from 'payload'
import { languageOf, say } from '../../../platform/http/language'
import { findUnits } from '../desk/find-units'
import { checkTranslations, saveTranslations } from '../desk/save-translations'
import type { TranslationEdit, TranslationUnit } from '../texts/unit'
import { textsOf } from '../texts/unit-texts'
import { FileProblem } from './file-problem'
import { judgeText, type Verdict } from './judge-text'
import { readTranslationFile, type FileText, type TranslationFile } from './read-file'
import {
  OUTCOMES,
  type ImportOptions,
  type ImportReport,
  type Outcome,
  type ReportItem,
} from './report'

interface JudgedText extends Verdict {
  id: string
  text: FileText
  unit: TranslationUnit | undefined
}

function describe({ id, text, unit, outcome, message }: JudgedText): Omit<ReportItem, 'ids'> {
  const translations = [...text.entries]
    .sort((one, other) => Number(one.key.segment) - Number(other.key.segment))
    .map(({ translation }) => translation.trim())
  return {
    outcome,
    message,
    context: unit?.context ?? id,
    source: textsOf(unit?.source ?? null).join('\n\n'),
    stored: textsOf(unit?.target ?? null, unit?.source).join('\n\n'),
    translation: translations.join('\n\n'),
  }
}

/** Twins that fare alike share an item. */
function buildReport(target: Locale, judged: JudgedText[]): ImportReport {
  const items = new Map<string, ReportItem>()
  const counts = {} as Record<Outcome, number>
  for (const outcome of OUTCOMES) {
    const texts = judged.filter((each) => each.outcome === outcome)
    counts[outcome] = texts.length
    if (outcome === 'same' || outcome === 'untouched') continue
    for (const each of texts) {
      const described = describe(each)
      const likeness = JSON.stringify({ ...described, context: each.text.ids[0] })
      const item = items.get(likeness) ?? { ...described, ids: [] }
      item.ids.push(each.id)
      items.set(likeness, item)
    }
  }
  return { target, counts, items: [...items.values()] }
}

function readFile(req: PayloadRequest, bytes: Uint8Array): TranslationFile {
  try {
    return readTranslationFile(bytes)
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error
    const message = say(req, `translationFile.file.${error.code}`, error.values)
    throw new ValidationError({ errors: [{ path: 'file', message }] })
  }
}

function editsOf(judged: JudgedText[]): TranslationEdit[] {
  return judged.flatMap(({ edit }) => edit ?? [])
}

async function judgeFile(
  req: PayloadRequest,
  bytes: Uint8Array,
  { replace }: ImportOptions,
): Promise<{ target: Locale; judged: JudgedText[] }> {
  const { target, texts } = readFile(req, bytes)
  const ids = texts.flatMap((text) => text.ids)
  const units = await findUnits(req, target, ids)
  const judging = { reader: languageOf(req), replace }
  const judged = texts.flatMap((text) =>
    text.ids.map((id): JudgedText => {
      const unit = units.get(id)
      return { id, unit, text, ...judgeText(id, unit, text, judging) }
    }),
  )
  const problems = await checkTranslations(req, target, editsOf(judged))
  return {
    target,
    judged: judged.map((each) => {
      const { message } = problems.find(({ id }) => id === each.id) ?? {}
      return message ? { ...each, outcome: 'problem', message, edit: undefined } : each
    }),
  }
}

/** An id means nothing to a translator, so each message starts with where its text is. */
function refusal(judged: JudgedText[], errors: { path: string; message: string }[]): Error {
  const contexts = new Map(judged.map(({ id, unit }) => [id, unit?.context]))
  return new ValidationError({
    errors: errors.map(({ path, message }) => ({
      path,
      message: [contexts.get(path), message].filter(Boolean).join(': '),
    })),
  })
}

export async function previewImport(
  req: PayloadRequest,
  bytes: Uint8Array,
  options: ImportOptions,
): Promise<ImportReport> {
  const { target, judged } = await judgeFile(req, bytes, options)
  return buildReport(target, judged)
}

/** Judges the file again, since the shop may have changed since its preview. All or nothing. */
export async function importTranslations(
  req: PayloadRequest,
  bytes: Uint8Array,
  options: ImportOptions,
): Promise<ImportReport> {
  const { target, judged } = await judgeFile(req, bytes, options)
  const errors = judged.flatMap(({ id, message }) => (message ? { path: id, message } : []))
  if (errors.length > 0 && !options.skipProblems) throw refusal(judged, errors)
  try {
    await saveTranslations(req, target, editsOf(judged))
  } catch (error) {
    throw error instanceof ValidationError ? refusal(judged, error.data.errors) : error
  }
  return buildReport(target, judged)
}
