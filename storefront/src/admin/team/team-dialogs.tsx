import { chakra } from '@chakra-ui/react'
import type { Member } from '@vitrina/shared/people/team'
import type { ReactElement } from 'react'
import { AccountForm } from '~/features/account/account-form'
import { useApiForm } from '~/features/account/use-api-form'
import { useT } from '~/lib/use-t'
import { Dialog } from '~/ui/dialog'
import { TextField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { RoleChoices } from './role-choices'
import { useTeamChanges } from './use-team'

type MemberDialogProps = { member: Member; onClose: () => void }

export function InviteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT()
  const { invite } = useTeamChanges()
  const form = useApiForm((body) => invite(body).then(onClose))
  return (
    <Dialog title={t('team.invite.title')} onClose={onClose}>
      <AccountForm form={form} submit={t('team.invite.send')}>
        <TextField
          label={t('login.email')}
          hint={t('team.invite.hint')}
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
  const form = useApiForm(async (body) => {
    await changeRole(member.id, body)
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
  const form = useApiForm(async () => {
    await remove(member.id)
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
