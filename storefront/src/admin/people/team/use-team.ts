import type { Team } from '@vitrina/shared/people/team'
import useSWR, { useSWRConfig, type SWRResponse } from 'swr'
import { SESSION_PATH } from '~/admin/session/use-session'
import type { Api, ApiOptions } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useSendsEmail } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'

const PATH = '/api/staff/team'

type TeamChanges = {
  invite: (api: Api, invitation: Record<string, unknown>) => Promise<void>
  changeRole: (api: Api, id: string, body: unknown) => Promise<void>
  remove: (api: Api, id: string) => Promise<void>
}

export function useTeam(): SWRResponse<Team, ApiError> {
  return useSWR<Team, ApiError>(PATH)
}

export function useTeamChanges(): TeamChanges {
  const t = useT()
  const sendsEmail = useSendsEmail()
  const { mutate } = useSWRConfig()

  async function send(api: Api, path: string, options: ApiOptions): Promise<void> {
    await mutate(PATH, await api<Team>(path, options), { revalidate: false })
    // The member may have been oneself.
    void mutate(SESSION_PATH)
  }

  return {
    async invite(api, { email, role }) {
      await send(api, PATH, { body: { email, role } })
      const values = { email: String(email) }
      toast(
        sendsEmail
          ? {
              tone: 'info',
              title: t('team.invite.sent', values),
              description: t('failedEmails.whereToLook'),
            }
          : {
              tone: 'warning',
              title: t('team.invite.unsent', values),
              description: t('team.invite.mailbox'),
              link: { label: t('screen.mailbox'), to: '/admin/mailbox' },
            },
      )
    },
    changeRole: (api, id, body) => send(api, `${PATH}/${id}`, { method: 'PATCH', body }),
    remove: (api, id) => send(api, `${PATH}/${id}`, { method: 'DELETE' }),
  }
}
