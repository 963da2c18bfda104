import { discountChangesSchema } from '@vitrina/shared/sales/staff-discounts'
import { z } from 'zod'
import { pagingSchema } from '../../../platform/database/paging'
import { endpoint } from '../../../platform/http/endpoint'
import { readBody, readQuery, routeParam } from '../../../platform/http/request-input'
import { previewDiscount } from './preview-discount'
import { saveDiscount } from './save-discount'
import { listDiscounts, showDiscount } from './show-discounts'

const PATH = '/staff/discounts'
const access = 'discounts'

export const discountEndpoints = [
  endpoint({
    ...{ method: 'get', path: PATH, access },
    handle: (req) =>
      listDiscounts(req, readQuery(req, pagingSchema.extend({ q: z.string().optional() }))),
  }),
  endpoint({
    ...{ method: 'post', path: PATH, access },
    handle: async (req) => {
      const id = await saveDiscount(req, await readBody(req, discountChangesSchema))
      return Response.json(await showDiscount(req, id), { status: 201 })
    },
  }),
  endpoint({
    ...{ method: 'post', path: `${PATH}/preview`, access },
    handle: async (req) =>
      previewDiscount(
        req,
        await readBody(req, discountChangesSchema),
        readQuery(req, pagingSchema.extend({ id: z.string().optional() })),
      ),
  }),
  endpoint({
    ...{ method: 'get', path: `${PATH}/:id`, access },
    handle: (req) => showDiscount(req, routeParam(req, 'id')),
  }),
  endpoint({
    ...{ method: 'patch', path: `${PATH}/:id`, access },
    handle: async (req) => {
      const changes = await readBody(req, discountChangesSchema)
      return showDiscount(req, await saveDiscount(req, changes, routeParam(req, 'id')))
    },
  }),
]
