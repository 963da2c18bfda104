import type { ImportStatus } from '@vitrina/shared/imports/import-views'
import type { PayloadRequest } from 'payload'
import { database } from '../../lib/stored'
import { fromNow, holding, type Leased } from '../jobs/lease'
import type { CheckedCatalog, ImportRequest } from './check-catalog'
import { runImport, type RunOptions } from './run-import'
import { showImport } from './show-import'
import { startImport } from './start-import'

const HEAD_START_MS = 30_000

interface Options extends Pick<RunOptions, 'fetchPicture'> {
  onStatus: (status: ImportStatus) => void
}

/** Runs an import in this process, holding its job: if the process dies, a server carries on. */
export async function importHere(
  req: PayloadRequest,
  catalog: CheckedCatalog,
  request: ImportRequest,
  { onStatus, fetchPicture }: Options,
): Promise<ImportStatus> {
  const { id, job } = await startImport(req, catalog, request, () => fromNow(HEAD_START_MS))
  const onProgress = async (): Promise<void> => onStatus(await showImport(req, String(id)))
  const jobs = database(req.payload).collection<Leased>('payload-jobs')
  await holding(jobs, { _id: job }, () => runImport(req.payload, id, { onProgress, fetchPicture }))
  await jobs.deleteOne({ _id: job })
  return showImport(req, String(id))
}
