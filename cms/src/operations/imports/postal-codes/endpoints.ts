import { collectProblems, isError } from '@vitrina/shared/operations/problems'
import type { PostalCatalog } from '@vitrina/shared/people/postal-codes'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { countPlaces, deletePlaces, savePlaces } from '../../../modules/sales/store/postal-codes'
import { endpoint } from '../../../platform/http/endpoint'
import { fileRoute, refuse } from '../file-routes'
import { readPostalCodes } from './read-postal-codes'

async function showCatalog({ payload }: PayloadRequest): Promise<PostalCatalog> {
  return { codes: await countPlaces(payload) }
}

/** All of the file or none of it. Misread accents would end up on parcels, so they refuse it too. */
async function importPostalCodes(req: PayloadRequest, bytes: Buffer): Promise<unknown> {
  const { problems, complain } = collectProblems()
  const places = await readPostalCodes(bytes, complain)
  const faults = problems.filter((problem) => isError(problem) || problem.code === 'garbledText')
  if (faults.length > 0) return refuse(req, 'invalid', faults)
  await savePlaces(req.payload, places)
  return showCatalog(req)
}

const route = { path: '/staff/postal-codes', access: 'settings' } as const

export const postalCodeEndpoints = [
  endpoint({ ...route, method: 'get', handle: showCatalog }),
  fileRoute({ ...route, query: z.object({}), handle: importPostalCodes }),
  endpoint({
    ...route,
    method: 'delete',
    handle: async (req) => {
      await deletePlaces(req.payload)
      return showCatalog(req)
    },
  }),
]
