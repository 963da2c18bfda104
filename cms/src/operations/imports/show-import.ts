import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import type { ImportStatus, UndoStatus } from '@vitrina/shared/operations/import-views'
import { describeProblem } from '@vitrina/shared/operations/problems'
import type { PayloadRequest } from 'payload'
import { isId, type Stored } from '../../platform/database/ids'
import { languageOf } from '../../platform/http/language'
import { orNotFound } from '../../platform/http/refusal'
import {
  findImport,
  findLastImport,
  findLatestImports,
  type ImportRecord,
  type UndoRecord,
} from './store'
import { canUndo } from './undo/undo-import'

const LATEST = 10

function showUndo(
  { user: _user, units: _units, keptProducts, ...undo }: UndoRecord,
  language: Locale,
): UndoStatus {
  return {
    ...undo,
    keptProducts: keptProducts.map((each) => ({ ...each, name: textIn(language, each.name) })),
  }
}

function toStatus(
  req: PayloadRequest,
  record: Stored<ImportRecord>,
  last: Stored<ImportRecord> | null,
): ImportStatus {
  const { _id, state, done, total, startedAt, result, warnings, pictures, failure, undo } = record
  const language = languageOf(req)
  return {
    id: String(_id),
    state,
    done,
    total,
    startedAt: startedAt.toISOString(),
    result,
    warnings: warnings.map((warning) => describeProblem(language, warning)),
    pictures,
    failure: failure && describeProblem(language, failure),
    canUndo: canUndo(record, last),
    undo: undo && showUndo(undo, language),
  }
}

export async function showImport(req: PayloadRequest, id: string): Promise<ImportStatus> {
  const record = orNotFound(isId(id) ? await findImport(req, id) : null)
  return toStatus(req, record, record.state === 'running' ? null : await findLastImport(req))
}

export async function listImports(req: PayloadRequest): Promise<{ items: ImportStatus[] }> {
  const found = await findLatestImports(req.payload, LATEST)
  const last = await findLastImport(req)
  return { items: found.map((record) => toStatus(req, record, last)) }
}
