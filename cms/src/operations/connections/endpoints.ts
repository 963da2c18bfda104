import {
  CONNECTION_NAMES,
  type ConnectionName,
  type ConnectionTest,
} from '@vitrina/shared/settings/connections'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { readConnections } from '../../platform/connections/saved-connections'
import { databaseOf } from '../../platform/database/connection'
import { endpoint } from '../../platform/http/endpoint'
import { orNotFound } from '../../platform/http/refusal'
import { readBody, routeParam } from '../../platform/http/request-input'
import { connect, disconnect } from './change-connection'
import { checkConnection } from './check-connection'
import { showConnections } from './show-connections'

const PATH = '/staff/connections'

function nameOf(req: PayloadRequest): ConnectionName {
  return orNotFound(CONNECTION_NAMES.find((name) => name === routeParam(req, 'name')))
}

async function testConnection(req: PayloadRequest): Promise<ConnectionTest> {
  const [name, saved] = [nameOf(req), await readConnections(databaseOf(req.payload))]
  const { problem } = await checkConnection(req.payload, name, saved[name]?.values)
  return { problem, ...(await showConnections(req)) }
}

export const connectionEndpoints = [
  endpoint({
    method: 'get',
    path: PATH,
    access: 'settings',
    handle: showConnections,
  }),
  endpoint({
    method: 'post',
    path: `${PATH}/:name/test`,
    access: 'settings',
    handle: testConnection,
  }),
  ...Object.entries({ '': connect, '/disconnect': disconnect }).map(([action, change]) =>
    endpoint({
      method: 'post',
      path: `${PATH}/:name${action}`,
      access: 'settings',
      handle: async (req) => {
        await change(req, nameOf(req), await readBody(req, z.unknown()))
        return showConnections(req)
      },
    }),
  ),
]
