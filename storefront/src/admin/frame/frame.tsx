import { Box, chakra, Flex } from '@chakra-ui/react'
import { useState, type PropsWithChildren, type ReactElement } from 'react'
import { useLocation } from 'react-router'
import { useShopName } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { ButtonAnchor, IconButton } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import type { Person } from '../session/use-session'
import { AccountPanel } from './account-panel'
import { Avatar } from './avatar'
import { FrameStyles } from './frame-styles'
import { ScreenLinks } from './screen-links'
import { screensOf } from './screens'
import { TabBar } from './tab-bar'

const TABS = 4

/** A sidebar. On a phone the daily screens are tabs, and the rest is in a menu. */
export function Frame({ person, children }: PropsWithChildren<{ person: Person }>): ReactElement {
  const t = useT()
  const shopName = useShopName()
  const screens = screensOf(person)
  // Going anywhere changes the key, which closes the menu.
  const { key } = useLocation()
  const [menuOpenAt, setMenuOpenAt] = useState<string>()
  const openMenu = (): void => setMenuOpenAt(key)

  return (
    <Box display={{ lg: 'grid' }} gridTemplateColumns="15rem minmax(0, 1fr)" minH="100dvh">
      <FrameStyles />
      <Flex
        as="header"
        direction="column"
        px="4"
        bg="bg.subtle"
        lg={{ position: 'sticky', top: '0', h: '100dvh', py: '4', gap: '3', overflowY: 'auto' }}
        _print={{ display: 'none' }}
      >
        <ButtonAnchor href="#content" position="fixed" top="-20" _focus={{ top: '2' }}>
          {t('layout.skip')}
        </ButtonAnchor>
        <Flex align="center" justify="space-between" gap="3" py="2" px={{ lg: '3' }}>
          <chakra.p textStyle="heading" minW="0" overflowWrap="anywhere">
            {shopName}
          </chakra.p>
          <IconButton label={t('admin.account')} hideFrom="lg" onClick={openMenu}>
            <Avatar person={person} />
          </IconButton>
        </Flex>
        <ScreenLinks screens={screens} hideBelow="lg" />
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
      {screens.length > 0 && <TabBar screens={screens.slice(0, TABS)} onMore={openMenu} />}
      {menuOpenAt === key && (
        <Dialog title={t('admin.account')} onClose={() => setMenuOpenAt(undefined)}>
          <ScreenLinks
            screens={screens.slice(TABS)}
            gridTemplateColumns="1fr 1fr"
            mb="3"
            pb="3"
            borderBottomWidth="1px"
          />
          <AccountPanel person={person} />
        </Dialog>
      )}
    </Box>
  )
}
