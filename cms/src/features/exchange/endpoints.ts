import { unitFilterSchema } from '@vitrina/shared/translations/desk-schemas'
import { MAX_FILE_BYTES } from '@vitrina/shared/translations/exchange/limits'
import { FILE_FORMATS } from '@vitrina/shared/translations/exchange/report'
import type { Endpoint } from 'payload'
import { z } from 'zod'
import { endpoint } from '../../lib/endpoint'
import { readBytes, readQuery } from '../../lib/request-input'
import { exportTranslations } from './export-translations'
import { importTranslations, previewImport } from './import-translations'

const exportSchema = unitFilterSchema.extend({
  status: z.enum(['missing', 'outdated', 'pending']).default('pending'),
  format: z.enum(FILE_FORMATS).default('xliff'),
  part: z.coerce.number().int().min(1).default(1),
})

const importSchema = z.object({
  skipProblems: z.stringbool().default(false),
  replace: z.stringbool().default(false),
})

export const exchangeEndpoints: Endpoint[] = [
  endpoint({
    method: 'get',
    path: '/translations/export',
    access: 'wording',
    handle: async (req) => exportTranslations(req, readQuery(req, exportSchema)),
  }),
  endpoint({
    method: 'post',
    path: '/translations/import/preview',
    access: 'wording',
    handle: async (req) =>
      previewImport(req, await readBytes(req, MAX_FILE_BYTES), readQuery(req, importSchema)),
  }),
  endpoint({
    method: 'post',
    path: '/translations/import',
    access: 'wording',
    handle: async (req) =>
      importTranslations(req, await readBytes(req, MAX_FILE_BYTES), readQuery(req, importSchema)),
  }),
]
