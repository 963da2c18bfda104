import { Stack } from '@chakra-ui/react'
import { useState, type ReactElement } from 'react'
import { ListFailure } from '~/admin/ui/list-failure'
import { Waiting } from '~/admin/ui/waiting'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { PlusIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { FailedEmailNotice } from '../emails/failed-email-notice'
import { MemberCard } from './member-card'
import { InviteDialog } from './team-dialogs'
import { useTeam } from './use-team'

export function Team(): ReactElement {
  const t = useT()
  const { data, error, mutate } = useTeam()
  const [isInviting, setInviting] = useState(false)
  const owners = data?.members.filter(({ role }) => role === 'admin')

  return (
    <>
      <PageMeta title={t('screen.team')} noIndex />
      <PageHeading title={t('screen.team')} description={t('team.description')}>
        <Button onClick={() => setInviting(true)}>
          <PlusIcon />
          {t('team.invite')}
        </Button>
      </PageHeading>
      <FailedEmailNotice />
      {error && <ListFailure title={t('team.loadFailed')} error={error} onRetry={mutate} />}
      {!data && !error && <Waiting />}
      <Stack as="ul" gap="3">
        {data?.members.map((member) => (
          <MemberCard
            key={member.id}
            member={member}
            isLastOwner={owners?.length === 1 && owners[0] === member}
          />
        ))}
      </Stack>
      {isInviting && <InviteDialog onClose={() => setInviting(false)} />}
    </>
  )
}
