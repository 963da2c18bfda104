import { otherLocale } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { attachment } from '../../../platform/http/attachment'
import { languageOf, say } from '../../../platform/http/language'
import { findUnits } from '../desk/find-units'
import { streamUnits } from '../desk/list-texts'
import type { UnitFilter } from '../texts/unit'
import { writeCsv } from './csv-file'
import { entriesOfFile, planExport } from './plan-export'
import { PARTS_HEADER, type FileFormat } from './report'
import { writeXliff } from './write-xliff'

const FILE_TYPES = {
  xliff: { extension: 'xlf', mediaType: 'application/xliff+xml' },
  csv: { extension: 'csv', mediaType: 'text/csv' },
}

export async function exportTranslations(
  req: PayloadRequest,
  { format, part, ...filter }: UnitFilter & { format: FileFormat; part: number },
): Promise<Response> {
  const { target } = filter
  const reader = languageOf(req)
  const files = await planExport(streamUnits(req, filter), { target, reader })
  const headers = { [PARTS_HEADER]: String(files.length) }
  const planned = files[part - 1]
  if (!planned) return new Response(null, { status: 204, headers })

  const units = await findUnits(req, target, planned.flat())
  const entries = entriesOfFile(planned, units, { target, reader })
  const { extension, mediaType } = FILE_TYPES[format]
  const name = [say(req, 'translationFile.fileName'), otherLocale(target), target]
  if (files.length > 1) name.push(String(part))
  const file = format === 'csv' ? writeCsv(entries, reader) : writeXliff(entries, target)
  return attachment(file, `${name.join('-')}.${extension}`, `${mediaType}; charset=utf-8`, headers)
}
