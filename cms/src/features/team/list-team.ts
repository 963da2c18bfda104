import { TEAM_ROLES } from '@vitrina/shared/people/roles'
import type { Member, Team } from '@vitrina/shared/people/team'
import type { PayloadRequest } from 'payload'
import { readAccount } from '../accounts/stored-account'
import { readFactor } from '../two-factor/stored-factor'

export async function listTeam(req: PayloadRequest): Promise<Team> {
  const { docs } = await req.payload.find({
    collection: 'users',
    where: { role: { in: [...TEAM_ROLES] } },
    sort: 'createdAt',
    pagination: false,
  })
  const members = docs.flatMap((user) => {
    const { id, email, name, role } = user
    if (role === 'customer') return []
    return Promise.all([readAccount(req, user), readFactor(req, id)]).then(
      ([{ isInvited }, factor]): Member => ({
        ...{ id, email, role, isInvited },
        name: name ?? null,
        hasTwoFactor: factor?.isOn ?? false,
      }),
    )
  })
  return { members: await Promise.all(members) }
}
