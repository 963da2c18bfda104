import { mayImport } from '@vitrina/shared/operations/import-catalog'
import { importChoicesSchema } from '@vitrina/shared/operations/import-choices'
import { inEachSwitch } from '@vitrina/shared/operations/import-switches'
import { requiredText } from '@vitrina/shared/platform/field-schemas'
import { MAX_UPLOAD_BYTES } from '@vitrina/shared/platform/picture'
import type { Endpoint, PayloadRequest } from 'payload'
import { z } from 'zod'
import { declaredBytes } from '../../modules/catalog/media/admit-uploads'
import { asUpload } from '../../modules/catalog/media/upload-queue'
import { languageOf } from '../../platform/http/language'
import { Refusal } from '../../platform/http/refusal'
import { readBytes, readQuery, routeParam } from '../../platform/http/request-input'
import { checkCatalog, type CheckedCatalog } from './check-catalog'
import { fileRoute, flag, fromJson, importRoute, itemLimit, refuse } from './file-routes'
import { matchUpload } from './match-upload'
import { listImports, showImport } from './show-import'
import { showPreview, stampOf } from './show-preview'
import { problemsAsCsv } from './show-problems'
import { startImport } from './start-import'
import { startUndo } from './undo/undo-import'

const querySchema = importChoicesSchema.extend({
  mapping: z.preprocess(fromJson, importChoicesSchema.shape.mapping).optional(),
  categories: z.preprocess(fromJson, importChoicesSchema.shape.categories).optional(),
  skipErrors: flag,
  ...inEachSwitch(() => flag),
  remove: z
    .string()
    .transform((ids) => ids.split(','))
    .optional(),
  changedFirst: flag,
  stamp: z.string().optional(),
  limit: itemLimit,
})
const pictureSchema = z.object({ name: requiredText(255) })

type Handle = (req: PayloadRequest) => Promise<unknown>
type HandleFile = (
  req: PayloadRequest,
  catalog: CheckedCatalog,
  query: z.output<typeof querySchema>,
) => Promise<unknown>

function route(method: Endpoint['method'], path: string, handle: Handle): Endpoint {
  return importRoute({ method, path: `/staff/imports${path}`, access: 'catalog', handle })
}

function catalogRoute(path: string, handle: HandleFile): Endpoint {
  return fileRoute({
    path: `/staff/imports${path}`,
    access: 'catalog',
    query: querySchema,
    handle: async (req, bytes, query) => handle(req, await checkCatalog(req, bytes, query), query),
  })
}

export const importEndpoints = [
  catalogRoute('/preview', async (req, catalog, query) =>
    showPreview(catalog, languageOf(req), query),
  ),
  catalogRoute('/problems', (req, { problems }) => problemsAsCsv(problems, languageOf(req))),
  catalogRoute('', async (req, catalog, query) => {
    if (!mayImport(catalog, query)) return refuse(req, 'invalid', catalog.problems)
    if (query.stamp && query.stamp !== stampOf(catalog)) throw new Refusal('stale_preview')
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
  route('post', '/:id/undo', async (req) => {
    const { id } = await showImport(req, routeParam(req, 'id'))
    await startUndo(req, id)
    return Response.json(await showImport(req, id), { status: 202 })
  }),
]
