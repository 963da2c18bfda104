import type { ImportStatus } from '@vitrina/shared/operations/import-views'
import { describeProblem } from '@vitrina/shared/operations/problems'
import type { PayloadRequest } from 'payload'
import { isId, type Stored } from '../../platform/database/ids'
import { languageOf } from '../../platform/http/language'
import { orNotFound } from '../../platform/http/refusal'
import { findImport, findLatestImports, type ImportRecord } from './store'

const LATEST = 10

function toStatus(req: PayloadRequest, record: Stored<ImportRecord>): ImportStatus {
  const { _id, state, done, total, startedAt, result, warnings, pictures } = record
  return {
    id: String(_id),
    state,
    done,
    total,
    startedAt: startedAt.toISOString(),
    result,
    warnings: warnings.map((warning) => describeProblem(languageOf(req), warning)),
    pictures,
  }
}

export async function showImport(req: PayloadRequest, id: string): Promise<ImportStatus> {
  return toStatus(req, orNotFound(isId(id) ? await findImport(req, id) : null))
}

export async function listImports(req: PayloadRequest): Promise<{ items: ImportStatus[] }> {
  const found = await findLatestImports(req.payload, LATEST)
  return { items: found.map((record) => toStatus(req, record)) }
}
