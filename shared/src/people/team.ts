import { z } from 'zod'
import { invalid } from '../platform/field-schemas'
import { emailSchema } from './contact-schemas'
import { TEAM_ROLES, type TeamRole } from './roles'

const role = z.enum(TEAM_ROLES, invalid('required'))

export const roleChangeSchema = z.object({ role })
export const invitationSchema = z.object({ email: emailSchema, role })
export type Invitation = z.infer<typeof invitationSchema>

export interface Member {
  id: string
  email: string
  name: string | null
  role: TeamRole
  /** Until they choose their password. */
  isInvited: boolean
  hasTwoFactor: boolean
}

/** `GET /api/staff/team`, and the answer to each change. */
export interface Team {
  members: Member[]
}
