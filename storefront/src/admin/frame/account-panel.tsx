import { Box, chakra, Flex } from '@chakra-ui/react'
import { can } from '@vitrina/shared/people/roles'
import { NOTIFICATIONS_PATH } from '@vitrina/shared/platform/admin-paths'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button, ButtonAnchor, ButtonLink } from '~/ui/button'
import { createIcon, StoreIcon } from '~/ui/icons'
import type { Person } from '../session/use-session'
import { useSignOut } from '../session/use-sign-out'
import { PagesIcon, SignOutIcon } from '../ui/icons'
import { Avatar } from './avatar'
import { LanguageToggle } from './language-toggle'

const BellIcon = createIcon('M5 17h14l-1.5-2.5V10a5.5 5.5 0 0 0-11 0v4.5zM10 20h4')
const LockIcon = createIcon('M5.5 10.5h13V20h-13zM8.5 10.5V7.5a3.5 3.5 0 0 1 7 0v3M12 14v2.5')

const ROW = {
  variant: 'ghost',
  justifyContent: 'flex-start',
  gap: '3',
  px: '3',
  _hover: { bg: 'bg.muted' },
} as const

export function AccountPanel({ person }: { person: Person }): ReactElement {
  const t = useT()
  const signOut = useSignOut()
  return (
    <Flex direction="column">
      <ButtonLink to="/" {...ROW}>
        <StoreIcon />
        {t('admin.viewStore')}
      </ButtonLink>
      {can(person, 'backOffice') && (
        <>
          <ButtonAnchor href="/cms" {...ROW}>
            <PagesIcon />
            {t('admin.openCms')}
          </ButtonAnchor>
          <ButtonLink to="/admin/security" {...ROW}>
            <LockIcon />
            {t('security.title')}
          </ButtonLink>
        </>
      )}
      {can(person, 'sales') && (
        <ButtonLink to={NOTIFICATIONS_PATH} {...ROW}>
          <BellIcon />
          {t('app.title')}
        </ButtonLink>
      )}
      <LanguageToggle {...ROW} />
      <Button {...ROW} onClick={signOut}>
        <SignOutIcon />
        {t('admin.signOut')}
      </Button>
      <Flex align="center" gap="3" mt="3" px="1" pt="4" borderTopWidth="1px" fontSize="sm">
        <Avatar person={person} />
        <Box minW="0">
          <chakra.p truncate title={person.email} fontWeight="medium">
            {person.email}
          </chakra.p>
          <chakra.p color="fg.muted" fontSize="xs">
            {t(`role.${person.role}`)}
          </chakra.p>
        </Box>
      </Flex>
    </Flex>
  )
}
