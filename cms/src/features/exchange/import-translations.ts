import type { Locale } from '@vitrina/shared/i18n/locales'
import { buildReport, type JudgedText } from '@vitrina/shared/translations/exchange/build-report'
import { FileProblem } from '@vitrina/shared/translations/exchange/file-problem'
import { judgeText } from '@vitrina/shared/translations/exchange/judge-text'
import {
  readTranslationFile,
  type TranslationFile,
} from '@vitrina/shared/translations/exchange/read-file'
import type { ImportOptions, ImportReport } from '@vitrina/shared/translations/exchange/report'
import type { TranslationEdit } from '@vitrina/shared/translations/unit'
import { ValidationError, type PayloadRequest } from 'payload'
import { languageOf, say } from '../../lib/language'
import { checkTranslations } from '../translations/check-translations'
import { findUnits } from '../translations/find-units'
import { saveTranslations } from '../translations/save-translations'

function readFile(req: PayloadRequest, bytes: Uint8Array): TranslationFile {
  try {
    return readTranslationFile(bytes)
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error
    const message = say(req, `exchange.file.${error.code}`, error.values)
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
