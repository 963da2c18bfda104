import { Box, chakra, Flex, useChakraContext, type HTMLChakraProps } from '@chakra-ui/react'
import { Global } from '@emotion/react'
import type { PropsWithChildren, ReactElement } from 'react'
import { NavLink } from 'react-router-dom'
import { useShopName } from '~/lib/site-context'
import { useOpenHere } from '~/lib/use-open-here'
import { usePrefetch } from '~/lib/use-prefetch'
import { useT } from '~/lib/use-t'
import { ButtonAnchor, IconButton } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import type { Person } from '../session/use-session'
import { AccountPanel } from './account-panel'
import { Avatar } from './avatar'
import { screensOf, type Screen } from './screens'
import { TabBar } from './tab-bar'

function FrameStyles(): ReactElement {
  const belowSidebar = useChakraContext().breakpoints.down('lg')
  return (
    <Global
      styles={{
        // The reset gives each element its own value, which would undo a panel's `anywhere`.
        '@layer base': { '#content *': { overflowWrap: 'inherit' } },
        // A field that takes the focus shows its error above the save button and the tabs.
        html: { scrollPaddingBottom: '12rem' },
        // In its usual corner a toast would cover the save buttons, and on a phone the tabs.
        '[aria-live] > [popover]': { inset: 'auto auto 5rem 16rem' },
        [belowSidebar]: { '[aria-live] > [popover]': { inset: '0.25rem 1rem auto auto' } },
      }}
    />
  )
}

const ScreenLink = chakra(NavLink, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    minH: { base: 'touch', lg: '9' },
    px: '3',
    borderRadius: 'md',
    fontSize: 'sm',
    fontWeight: 'medium',
    '&:hover:not([aria-current])': { bg: 'bg.muted' },
    '&[aria-current]': { bg: 'bg.inverted', color: 'fg.inverted' },
  },
})

type ScreenLinksProps = HTMLChakraProps<'nav'> & { screens: Screen[] }

function ScreenLinks({ screens, ...props }: ScreenLinksProps): ReactElement | null {
  const t = useT()
  const prefetch = usePrefetch()
  if (screens.length === 0) return null
  return (
    <chakra.nav aria-label={t('admin.screens')} display="grid" gap="0.5" {...props}>
      {screens.map(({ path, name, Icon }) => (
        <ScreenLink key={path} to={path} end={path === '/admin'} prefetch={prefetch}>
          <Icon />
          {t(`screen.${name}`)}
        </ScreenLink>
      ))}
    </chakra.nav>
  )
}

const TABS = 4

/** A sidebar. On a phone the daily screens are tabs, and the rest is in a menu. */
export function Frame({ person, children }: PropsWithChildren<{ person: Person }>): ReactElement {
  const t = useT()
  const shopName = useShopName()
  const screens = screensOf(person)
  const [isMenuOpen, setMenuOpen] = useOpenHere()
  const openMenu = (): void => setMenuOpen(true)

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
      {isMenuOpen && (
        <Dialog title={t('admin.account')} onClose={() => setMenuOpen(false)}>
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
