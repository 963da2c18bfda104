import type { ImportStatus } from '@vitrina/shared/imports/import-views'
import { describeProblem } from '@vitrina/shared/imports/problems'
import { ObjectId, type WithId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { orNotFound } from '../../lib/refusal'
import { importRecords, type ImportRecord } from './import-records'

const LATEST = 10

function toStatus(req: PayloadRequest, record: WithId<ImportRecord>): ImportStatus {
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
  const _id = orNotFound(ObjectId.isValid(id) ? new ObjectId(id) : null)
  return toStatus(req, orNotFound(await importRecords(req.payload).findOne({ _id })))
}

export async function listImports(req: PayloadRequest): Promise<{ items: ImportStatus[] }> {
  const found = importRecords(req.payload).find().sort({ startedAt: -1 }).limit(LATEST)
  return { items: (await found.toArray()).map((record) => toStatus(req, record)) }
}
