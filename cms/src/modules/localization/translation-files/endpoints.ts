import { MAX_FILE_BYTES } from '@vitrina/shared/localization/file-limits'
import type { Endpoint } from 'payload'
import { z } from 'zod'
import { endpoint } from '../../../platform/http/endpoint'
import { readBytes, readQuery } from '../../../platform/http/request-input'
import { unitFilterSchema } from '../texts/desk-schemas'
import { exportTranslations } from './export-translations'
import { importTranslations, previewImport } from './import-translations'
import { FILE_FORMATS } from './report'

const exportSchema = unitFilterSchema.extend({
  status: z.enum(['missing', 'outdated', 'pending']).default('pending'),
  format: z.enum(FILE_FORMATS).default('xliff'),
  part: z.coerce.number().int().min(1).default(1),
})

const importSchema = z.object({
  skipProblems: z.stringbool().default(false),
  replace: z.stringbool().default(false),
})

export const translationFileEndpoints: Endpoint[] = [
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
