import type { RefusalBody } from '@vitrina/shared/refusals/refusal'
import {
  PARTS_HEADER,
  type FileFormat,
  type ImportOptions,
  type ImportReport,
} from '@vitrina/shared/translations/exchange/report'
import type { UnitFilter } from '@vitrina/shared/translations/unit'
import { queryOf } from '../desk/desk-api'

/** The shop's reasons, already in the person's language. */
class Refused extends Error {
  constructor(readonly reasons: string[]) {
    super(reasons.join(' '))
  }
}

export function reasonsOf(error: unknown, otherwise: string): string[] {
  return error instanceof Refused ? error.reasons : [otherwise]
}

async function call(path: string, query: object, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/translations/${path}?${queryOf(query)}`, init)
  if (response.ok) return response
  const { error }: RefusalBody = await response.json()
  throw new Refused([...new Set(error.fields ? Object.values(error.fields) : [error.message])])
}

/** Saves one file of the export, and gives how many there are. */
export async function downloadExport(
  { status, ...filter }: UnitFilter,
  file: { format: FileFormat; part: number },
  locale: string,
): Promise<number> {
  const needingWork = status === 'current' ? 'pending' : status
  const response = await call('export', { ...filter, ...file, status: needingWork, locale })
  if (response.status === 204) return 0
  const link = document.createElement('a')
  link.href = URL.createObjectURL(await response.blob())
  link.download = /"(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? ''
  link.click()
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
  return Number(response.headers.get(PARTS_HEADER))
}

export async function sendFile(
  path: 'import' | 'import/preview',
  body: ArrayBuffer,
  query: ImportOptions & { locale: string },
): Promise<ImportReport> {
  const headers = { 'Content-Type': 'application/octet-stream' }
  return (await call(path, query, { method: 'POST', headers, body })).json()
}
