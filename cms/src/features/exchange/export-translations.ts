import { otherLocale } from '@vitrina/shared/i18n/locales'
import { writeCsv } from '@vitrina/shared/translations/exchange/csv-file'
import { planExport } from '@vitrina/shared/translations/exchange/plan-export'
import { PARTS_HEADER, type FileFormat } from '@vitrina/shared/translations/exchange/report'
import { writeXliff } from '@vitrina/shared/translations/exchange/write-xliff'
import type { UnitFilter } from '@vitrina/shared/translations/unit'
import type { PayloadRequest } from 'payload'
import { languageOf, say } from '../../lib/language'
import { listUnits } from '../translations/list-units'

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
  const name = [say(req, 'exchange.fileName'), otherLocale(target), target]
  if (files.length > 1) name.push(String(part))
  return new Response(format === 'csv' ? writeCsv(entries, reader) : writeXliff(entries, target), {
    headers: {
      ...headers,
      'Content-Type': `${mediaType}; charset=utf-8`,
      'Content-Disposition': `attachment; filename="${name.join('-')}.${extension}"`,
    },
  })
}
