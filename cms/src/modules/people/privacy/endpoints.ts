import { emailSchema } from '@vitrina/shared/people/contact-schemas'
import { z } from 'zod'
import { endpoint } from '../../../platform/http/endpoint'
import { readQuery } from '../../../platform/http/request-input'
import { downloadDataOf, eraseDataOf } from './download-and-erase'

const route = { path: '/staff/personal-data', access: 'sales' } as const
const personSchema = z.object({ email: emailSchema })

export const privacyEndpoints = [
  endpoint({
    ...route,
    method: 'get',
    handle: (req) => downloadDataOf(req, readQuery(req, personSchema).email),
  }),
  endpoint({
    ...route,
    method: 'delete',
    handle: (req) => eraseDataOf(req, readQuery(req, personSchema).email),
  }),
]
