import { isLocale } from '@vitrina/shared/i18n/locales'
import { MAX_FILE_MEGABYTES, mayImport } from '@vitrina/shared/operations/import-catalog'
import { importChoicesSchema } from '@vitrina/shared/operations/import-choices'
import { WHOLE_FILE, type Problem } from '@vitrina/shared/operations/problems'
import { invalid, requiredText } from '@vitrina/shared/platform/field-schemas'
import { MAX_UPLOAD_BYTES } from '@vitrina/shared/platform/picture'
import { REFUSAL_STATUSES, type RefusalCode } from '@vitrina/shared/platform/refusal'
import type { Endpoint, PayloadRequest } from 'payload'
import { z } from 'zod'
import { declaredBytes } from '../../modules/catalog/media/admit-uploads'
import { asUpload } from '../../modules/catalog/media/upload-queue'
import { endpoint } from '../../platform/http/endpoint'
import { languageOf, say, setLanguage } from '../../platform/http/language'
import { Refusal } from '../../platform/http/refusal'
import { readBytes, readQuery, routeParam } from '../../platform/http/request-input'
import { checkCatalog, type CheckedCatalog } from './check-catalog'
import { matchUpload } from './match-upload'
import { listImports, showImport } from './show-import'
import { firstProblems, problemsAsCsv, showPreview } from './show-preview'
import { startImport } from './start-import'

const TOO_LARGE: Problem = {
  ...WHOLE_FILE,
  level: 'error',
  code: 'tooLarge',
  values: { limit: MAX_FILE_MEGABYTES },
}

/** Text that is no JSON stays text, which its schema then refuses. */
function fromJson(text: unknown): unknown {
  try {
    return typeof text === 'string' ? JSON.parse(text) : text
  } catch {
    return text
  }
}

const flag = z.stringbool(invalid('choice')).default(false)
const querySchema = importChoicesSchema.extend({
  mapping: z.preprocess(fromJson, importChoicesSchema.shape.mapping).optional(),
  categories: z.preprocess(fromJson, importChoicesSchema.shape.categories).optional(),
  skipErrors: flag,
  updateStock: flag,
  images: flag,
  limit: z.coerce.number(invalid('invalid')).int().min(0).optional(),
})
const pictureSchema = z.object({ name: requiredText(255) })

type Handle = (req: PayloadRequest) => Promise<unknown>
type HandleFile = (
  req: PayloadRequest,
  catalog: CheckedCatalog,
  query: z.output<typeof querySchema>,
) => Promise<unknown>

function refuse(req: PayloadRequest, code: RefusalCode, found: Problem[]): Response {
  const problems = firstProblems(found, languageOf(req))
  const message = problems[0]?.message ?? say(req, `refusal.${code}`)
  return Response.json({ error: { code, message }, problems }, { status: REFUSAL_STATUSES[code] })
}

/** Here `locale` is the file's language, so `language` may ask for messages in another. */
function route(method: Endpoint['method'], path: string, handle: Handle): Endpoint {
  return endpoint({
    method,
    path: `/staff/imports${path}`,
    access: 'catalog',
    handle: async (req) => {
      const language = req.searchParams.get('language')
      if (isLocale(language)) await setLanguage(req, language)
      return handle(req)
    },
  })
}

/** Null as soon as it is known to be too large. */
async function readFile(req: PayloadRequest): Promise<Buffer | null> {
  const limit = MAX_FILE_MEGABYTES * 1024 * 1024
  if (Number(req.headers.get('Content-Length')) > limit) return null
  return readBytes(req, limit).catch((error: unknown) => {
    if (error instanceof Refusal) return null
    throw error
  })
}

function fileRoute(path: string, handle: HandleFile): Endpoint {
  return route('post', path, async (req) => {
    const query = readQuery(req, querySchema)
    const bytes = await readFile(req)
    if (!bytes) return refuse(req, 'too_large', [TOO_LARGE])
    return handle(req, await checkCatalog(req, bytes, query), query)
  })
}

export const importEndpoints = [
  fileRoute('/preview', async (req, catalog, { limit }) =>
    showPreview(catalog, languageOf(req), limit),
  ),
  fileRoute('/problems', (req, { problems }) => problemsAsCsv(problems, languageOf(req))),
  fileRoute('', async (req, catalog, query) => {
    if (!mayImport(catalog, query)) return refuse(req, 'invalid', catalog.problems)
    const { id } = await startImport(req, catalog, query)
    return Response.json({ id }, { status: 202 })
  }),
  route('post', '/pictures', async (req) => {
    const { name } = readQuery(req, pictureSchema)
    return asUpload(declaredBytes(req), async () =>
      matchUpload(req, name, await readBytes(req, MAX_UPLOAD_BYTES)),
    )
  }),
  route('get', '', listImports),
  route('get', '/:id', (req) => showImport(req, routeParam(req, 'id'))),
]
