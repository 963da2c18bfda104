import { otherLocale } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { attachment } from '../../../platform/http/attachment'
import { languageOf, say } from '../../../platform/http/language'
import { listUnits } from '../desk/list-texts'
import type { UnitFilter } from '../texts/unit'
import { writeCsv } from './csv-file'
import { planExport } from './plan-export'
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
  const files = planExport(await listUnits(req, filter), { target, reader })
  const headers = { [PARTS_HEADER]: String(files.length) }
  const entries = files[part - 1]
  if (!entries) return new Response(null, { status: 204, headers })

  const { extension, mediaType } = FILE_TYPES[format]
  const name = [say(req, 'translationFile.fileName'), otherLocale(target), target]
  if (files.length > 1) name.push(String(part))
  const file = format === 'csv' ? writeCsv(entries, reader) : writeXliff(entries, target)
  return attachment(file, `${name.join('-')}.${extension}`, `${mediaType}; charset=utf-8`, headers)
}
