import type { Team } from '@vitrina/shared/people/team'
import useSWR, { useSWRConfig, type SWRResponse } from 'swr'
import type { ApiOptions } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { staffApi } from '../session/staff-api'
import { SESSION_PATH } from '../session/use-session'

const PATH = '/api/staff/team'

type TeamChanges = {
  invite: (invitation: Record<string, unknown>) => Promise<void>
  changeRole: (id: string, body: unknown) => Promise<void>
  remove: (id: string) => Promise<void>
}

export function useTeam(): SWRResponse<Team, ApiError> {
  return useSWR<Team, ApiError>(PATH)
}

export function useTeamChanges(): TeamChanges {
  const t = useT()
  const { mutate } = useSWRConfig()

  async function send(path: string, options: ApiOptions): Promise<void> {
    await mutate(PATH, await staffApi<Team>(path, options), { revalidate: false })
    // The member may have been oneself.
    void mutate(SESSION_PATH)
  }

  return {
    async invite({ email, role }) {
      await send(PATH, { body: { email, role } })
      toast({
        title: t('team.invite.sent', { email: String(email) }),
        description: t('team.invite.mailbox'),
        link: { label: t('screen.mailbox'), to: '/admin/mailbox' },
      })
    },
    changeRole: (id, body) => send(`${PATH}/${id}`, { method: 'PATCH', body }),
    remove: (id) => send(`${PATH}/${id}`, { method: 'DELETE' }),
  }
}
