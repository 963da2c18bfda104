import { Box, chakra, Flex } from '@chakra-ui/react'
import { useState, type PropsWithChildren, type ReactElement } from 'react'
import { useShopName } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { ButtonAnchor, IconButton } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import type { Person } from '../session/use-session'
import { AccountPanel } from './account-panel'
import { Avatar } from './avatar'
import { ScreenLinks } from './screen-links'

/** A sidebar, which on a phone is a bar on top with the account behind the avatar. */
export function Frame({ person, children }: PropsWithChildren<{ person: Person }>): ReactElement {
  const t = useT()
  const shopName = useShopName()
  const [isAccountOpen, setAccountOpen] = useState(false)

  return (
    <Box display={{ lg: 'grid' }} gridTemplateColumns="15rem minmax(0, 1fr)" minH="100dvh">
      <Flex
        as="header"
        direction="column"
        px="4"
        bg="bg.subtle"
        lg={{ position: 'sticky', top: '0', h: '100dvh', py: '5', gap: '6', overflowY: 'auto' }}
      >
        <ButtonAnchor href="#content" position="fixed" top="-20" _focus={{ top: '2' }}>
          {t('layout.skip')}
        </ButtonAnchor>
        <Flex align="center" justify="space-between" gap="3" py="2" px={{ lg: '3' }}>
          <chakra.p textStyle="heading" minW="0" overflowWrap="anywhere">
            {shopName}
          </chakra.p>
          <IconButton label={t('admin.account')} hideFrom="lg" onClick={() => setAccountOpen(true)}>
            <Avatar person={person} />
          </IconButton>
        </Flex>
        <ScreenLinks person={person} flexDirection={{ lg: 'column' }} />
        <Box hideBelow="lg" mt="auto">
          <AccountPanel person={person} />
        </Box>
      </Flex>
      <chakra.main
        id="content"
        tabIndex={-1}
        w="full"
        maxW="page"
        mx="auto"
        px={{ base: '4', md: '6', xl: '12' }}
        pt={{ base: '6', lg: '10' }}
        pb="24"
      >
        {children}
      </chakra.main>
      {isAccountOpen && (
        <Dialog title={t('admin.account')} onClose={() => setAccountOpen(false)}>
          <AccountPanel person={person} />
        </Dialog>
      )}
    </Box>
  )
}
