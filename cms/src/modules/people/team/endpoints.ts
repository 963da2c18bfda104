import { invitationSchema, roleChangeSchema } from '@vitrina/shared/people/team'
import { endpoint } from '../../../platform/http/endpoint'
import { readBody, routeParam } from '../../../platform/http/request-input'
import { changeRole, invite, listTeam } from './manage-team'

export const teamEndpoints = [
  endpoint({ method: 'get', path: '/staff/team', access: 'team', handle: listTeam }),
  endpoint({
    method: 'post',
    path: '/staff/team',
    access: 'team',
    handle: async (req) => {
      await invite(req, await readBody(req, invitationSchema))
      return listTeam(req)
    },
  }),
  endpoint({
    method: 'patch',
    path: '/staff/team/:id',
    access: 'team',
    handle: async (req) => {
      const { role } = await readBody(req, roleChangeSchema)
      await changeRole(req, routeParam(req, 'id'), role)
      return listTeam(req)
    },
  }),
  endpoint({
    method: 'delete',
    path: '/staff/team/:id',
    access: 'team',
    handle: async (req) => {
      await changeRole(req, routeParam(req, 'id'), 'customer')
      return listTeam(req)
    },
  }),
]
