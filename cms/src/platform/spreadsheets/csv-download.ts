import { SHEET_TYPES } from '@vitrina/shared/platform/sheet-formats'
import type { PayloadRequest } from 'payload'
import { attachment, streamed } from '../http/attachment'
import type { OutgoingRows } from './rows'
import { writeCsv } from './write-csv'

export async function csvDownload(
  req: PayloadRequest,
  name: string,
  rows: OutgoingRows,
): Promise<Response> {
  return attachment(await streamed(writeCsv(rows), req.signal), name, SHEET_TYPES.csv)
}
