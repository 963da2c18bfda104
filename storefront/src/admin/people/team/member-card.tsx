import { Box, chakra, Flex } from '@chakra-ui/react'
import type { Member } from '@vitrina/shared/people/team'
import { use, useState, type ReactElement } from 'react'
import { Avatar } from '~/admin/frame/avatar'
import { PersonContext } from '~/admin/session/allowed'
import { ActionButton } from '~/forms/action-button'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { RemoveDialog, RoleDialog } from './team-dialogs'
import { useTeamChanges } from './use-team'

type MemberCardProps = { member: Member; isLastOwner: boolean }

export function MemberCard({ member, isLastOwner }: MemberCardProps): ReactElement {
  const t = useT()
  const { invite } = useTeamChanges()
  const [dialog, setDialog] = useState<'role' | 'remove'>()
  const close = (): void => setDialog(undefined)
  const { name, email, role } = member

  return (
    <Flex as="li" wrap="wrap" align="center" gap="4" layerStyle="panel" p="4">
      <Flex flex="1 1 18rem" minW="0" gap="3">
        <Avatar person={member} />
        <Box minW="0" overflowWrap="anywhere">
          <chakra.h2 fontWeight="medium">{name || email}</chakra.h2>
          <chakra.p fontSize="sm" color="fg.muted">
            {[name && email, t(`role.${role}`)].filter(Boolean).join(' · ')}
          </chakra.p>
          <Flex wrap="wrap" gap="2" mt="2" _empty={{ display: 'none' }}>
            {use(PersonContext)?.email === email && <Badge tone="info">{t('team.you')}</Badge>}
            {member.isInvited && <Badge tone="warning">{t('team.invited')}</Badge>}
            {member.hasTwoFactor && <Badge tone="success">{t('team.twoFactor')}</Badge>}
          </Flex>
        </Box>
      </Flex>
      <Flex role="group" aria-label={email} wrap="wrap" gap="2">
        {member.isInvited && (
          <ActionButton action={(api) => invite(api, { email, role })}>
            {t('team.invite.again')}
          </ActionButton>
        )}
        {isLastOwner ? (
          <chakra.p fontSize="sm" color="fg.muted">
            {t('team.onlyOwner')}
          </chakra.p>
        ) : (
          <>
            <Button variant="outline" onClick={() => setDialog('role')}>
              {t('team.changeRole')}
            </Button>
            <Button variant="ghost" color="danger" onClick={() => setDialog('remove')}>
              {t('team.remove')}
            </Button>
          </>
        )}
      </Flex>
      {dialog === 'role' && <RoleDialog member={member} onClose={close} />}
      {dialog === 'remove' && <RemoveDialog member={member} onClose={close} />}
    </Flex>
  )
}
