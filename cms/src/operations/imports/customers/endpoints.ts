import { CUSTOMER_FIELDS, type CustomerImport } from '@vitrina/shared/operations/customer-import'
import { encodingSchema } from '@vitrina/shared/operations/import-choices'
import { mayImport } from '@vitrina/shared/operations/import-catalog'
import { invalid } from '@vitrina/shared/platform/field-schemas'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { languageOf } from '../../../platform/http/language'
import { routeParam } from '../../../platform/http/request-input'
import { inTurn } from '../../../platform/process/in-turn'
import { fileRoute, flag, fromJson, importRoute, itemLimit, refuse } from '../file-routes'
import { problemsAsCsv } from '../show-problems'
import { checkCustomers, previewCustomers } from './check-customers'
import { importCustomers } from './import-customers'
import { findLastImport, type LastImport } from './store'
import { undoImport } from './undo-import'

const PATH = '/staff/customer-imports'
const access = 'sales'

const mapping = z.record(
  z.string(),
  z.enum(CUSTOMER_FIELDS, invalid('choice')).nullable(),
  invalid('invalid'),
)
const query = z.object({
  encoding: encodingSchema.optional(),
  mapping: z.preprocess(fromJson, mapping).optional(),
  skipErrors: flag,
  limit: itemLimit,
})

function toView({ id, startedAt, state, result, undone }: LastImport): CustomerImport {
  return { id, startedAt: startedAt.toISOString(), state, result, undone }
}

async function importFile(
  req: PayloadRequest,
  bytes: Buffer,
  choices: z.output<typeof query>,
): Promise<CustomerImport | Response> {
  const last = await findLastImport(req)
  const file = await checkCustomers(req, bytes, choices)
  const items = Object.values(file.plans).flat()
  if (!mayImport({ ...file, items }, choices)) return refuse(req, 'invalid', file.problems)
  return toView(await importCustomers(req, bytes, file, last))
}

export const customerImportEndpoints = [
  fileRoute({
    path: `${PATH}/preview`,
    access,
    query,
    handle: async (req, bytes, choices) =>
      previewCustomers(req, await checkCustomers(req, bytes, choices), choices.limit),
  }),
  fileRoute({
    path: `${PATH}/problems`,
    access,
    query,
    handle: async (req, bytes, choices) =>
      problemsAsCsv((await checkCustomers(req, bytes, choices)).problems, languageOf(req)),
  }),
  fileRoute({
    path: PATH,
    access,
    query,
    handle: (req, bytes, choices) => inTurn([PATH], () => importFile(req, bytes, choices)),
  }),
  importRoute({
    method: 'get',
    path: `${PATH}/last`,
    access,
    handle: async (req) => {
      const last = await findLastImport(req)
      return { last: last && toView(last) }
    },
  }),
  importRoute({
    method: 'post',
    path: `${PATH}/:id/undo`,
    access,
    handle: (req) =>
      inTurn([PATH], async () => toView(await undoImport(req, routeParam(req, 'id')))),
  }),
]
