import { Box, chakra, Flex } from '@chakra-ui/react'
import { can } from '@vitrina/shared/people/roles'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button, ButtonAnchor, ButtonLink } from '~/ui/button'
import { StoreIcon } from '~/ui/icons'
import type { Person } from '../session/use-session'
import { useSignOut } from '../session/use-sign-out'
import { PagesIcon, SignOutIcon } from '../ui/icons'
import { Avatar } from './avatar'
import { LanguageToggle } from './language-toggle'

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
        <ButtonAnchor href="/cms" {...ROW}>
          <PagesIcon />
          {t('admin.openCms')}
        </ButtonAnchor>
      )}
      <LanguageToggle {...ROW} />
      <Button {...ROW} onClick={() => void signOut()}>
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
