import { typedPostalCodeSchema } from '@vitrina/shared/people/address-schema'
import { stateOfPostalCode, type PostalPlace } from '@vitrina/shared/people/postal-codes'
import { methodChangesSchema } from '@vitrina/shared/sales/staff-shipping'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { endpoint } from '../../../platform/http/endpoint'
import { parse, readBody, routeParam } from '../../../platform/http/request-input'
import { findPlace } from '../store/postal-codes'
import { listMethods, saveMethod, showMethod } from './manage-methods'

const placeSchema = z.object({ postalCode: typedPostalCodeSchema })

async function showPlace(req: PayloadRequest): Promise<PostalPlace> {
  const { postalCode } = parse(placeSchema, { postalCode: routeParam(req, 'code') })
  const { municipality = null, neighborhoods = [] } =
    (await findPlace(req.payload, postalCode)) ?? {}
  return { postalCode, state: stateOfPostalCode(postalCode) ?? null, municipality, neighborhoods }
}

const path = '/staff/shipping-methods'

export const shippingEndpoints = [
  endpoint({
    method: 'get',
    path: '/shop/postal-codes/:code',
    access: 'anyone',
    handle: showPlace,
  }),
  endpoint({ method: 'get', path, access: 'settings', handle: listMethods }),
  endpoint({
    method: 'get',
    path: `${path}/:id`,
    access: 'settings',
    handle: (req) => showMethod(req, routeParam(req, 'id')),
  }),
  endpoint({
    method: 'post',
    path,
    access: 'settings',
    handle: async (req) => {
      const saved = await saveMethod(req, await readBody(req, methodChangesSchema))
      return Response.json(saved, { status: 201 })
    },
  }),
  endpoint({
    method: 'patch',
    path: `${path}/:id`,
    access: 'settings',
    handle: async (req) =>
      saveMethod(req, await readBody(req, methodChangesSchema), routeParam(req, 'id')),
  }),
]
