import { chakra } from '@chakra-ui/react'
import { TEAM_ROLES, type TeamRole } from '@vitrina/shared/people/roles'
import type { Member } from '@vitrina/shared/people/team'
import type { ReactElement } from 'react'
import { AccountForm } from '~/forms/account-form'
import { useApiForm, type ApiForm } from '~/forms/use-api-form'
import { useSendsEmail } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { RadioCard } from '~/ui/choice'
import { Dialog } from '~/ui/dialog'
import { TextField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { useTeamChanges } from './use-team'

function RoleChoices({ form, first }: { form: ApiForm; first: TeamRole }): ReactElement {
  const t = useT()
  const { error, name, ref, onChange } = form.field('role')
  return (
    <chakra.fieldset display="grid" gap="2">
      <chakra.legend mb="2" fontSize="sm" fontWeight="medium">
        {t('team.role')}
      </chakra.legend>
      {TEAM_ROLES.map((role) => (
        <RadioCard
          key={role}
          {...{ name, ref }}
          onChange={(event) => void onChange(event)}
          value={role}
          defaultChecked={role === first}
          label={t(`role.${role}`)}
          hint={t(`team.role.${role}`)}
        />
      ))}
      {error && <Alert tone="danger">{error}</Alert>}
    </chakra.fieldset>
  )
}

type MemberDialogProps = { member: Member; onClose: () => void }

export function InviteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT()
  const sendsEmail = useSendsEmail()
  const { invite } = useTeamChanges()
  const form = useApiForm((api, body) => invite(api, body).then(onClose))
  return (
    <Dialog title={t('team.invite.title')} onClose={onClose}>
      <AccountForm form={form} submit={t(sendsEmail ? 'team.invite.send' : 'team.invite.create')}>
        <TextField
          label={t('login.email')}
          hint={t(sendsEmail ? 'team.invite.hint' : 'team.invite.mailbox')}
          type="email"
          autoComplete="off"
          required
          {...form.field('email')}
        />
        <RoleChoices form={form} first="staff" />
      </AccountForm>
    </Dialog>
  )
}

export function RoleDialog({ member, onClose }: MemberDialogProps): ReactElement {
  const t = useT()
  const { changeRole } = useTeamChanges()
  const form = useApiForm(async (api, body) => {
    await changeRole(api, member.id, body)
    toast({ title: t('team.changeRole.done') })
    onClose()
  })
  const title = t('team.changeRole.title', { name: member.name || member.email })
  return (
    <Dialog title={title} onClose={onClose}>
      <AccountForm form={form} submit={t('team.changeRole.save')}>
        <RoleChoices form={form} first={member.role} />
      </AccountForm>
    </Dialog>
  )
}

export function RemoveDialog({ member, onClose }: MemberDialogProps): ReactElement {
  const t = useT()
  const { remove } = useTeamChanges()
  const name = member.name || member.email
  const form = useApiForm(async (api) => {
    await remove(api, member.id)
    toast({ title: t('team.remove.done', { name }) })
  })
  return (
    <Dialog role="alertdialog" title={t('team.remove.title')} onClose={onClose}>
      <AccountForm form={form} submit={t('team.remove')} button={{ variant: 'danger' }}>
        <chakra.p overflowWrap="anywhere">{t('team.remove.warning', { name })}</chakra.p>
      </AccountForm>
    </Dialog>
  )
}
