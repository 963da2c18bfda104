import { Box, chakra, Flex, useChakraContext } from '@chakra-ui/react'
import { Global } from '@emotion/react'
import type { PropsWithChildren, ReactElement, ReactNode } from 'react'
import { NavLink } from 'react-router-dom'
import { useShopName } from '~/lib/site-context'
import { useOpenHere } from '~/lib/use-open-here'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { ButtonAnchor, IconButton } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import type { Person } from '../session/use-session'
import { AccountPanel } from './account-panel'
import { Avatar } from './avatar'
import { ScreenMenu } from './screen-menu'
import { screensOf, type Screen } from './screens'
import { TabBar } from './tab-bar'
import { useWaitingCounts } from './waiting-count'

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

const IconLink = chakra(NavLink, {
  base: {
    position: 'relative',
    display: 'grid',
    placeItems: 'center',
    boxSize: 'touch',
    borderRadius: 'md',
    '&[aria-current]': { color: 'accent' },
  },
})

/** The daily screens for which a phone's tabs have no room. */
function TopLink({ screen, count }: { screen: Screen; count: number }): ReactElement {
  const label = useT()(`screen.${screen.name}`)
  return (
    <IconLink
      to={screen.path}
      aria-label={count > 0 ? `${label} ${count}` : label}
      title={label}
      prefetch="render"
    >
      <screen.Icon />
      {count > 0 && (
        <Badge tone="info" px="1.5" py="0" position="absolute" top="0.5" insetEnd="0">
          {count}
        </Badge>
      )}
    </IconLink>
  )
}

type FrameProps = PropsWithChildren<{ person: Person; notice: ReactNode }>

/** A sidebar. On a phone the daily screens are one tap away, and the rest is in a menu. */
export function Frame({ person, notice, children }: FrameProps): ReactElement {
  const t = useT()
  const shopName = useShopName()
  const screens = screensOf(person)
  const countAt = useWaitingCounts(screens)
  const top = screens.filter(({ place }) => place === 'top')
  const tabs = screens.filter(({ place }) => place === 'tabs')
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
          <Flex hideFrom="lg" flexShrink={0}>
            {top.map((screen) => (
              <TopLink key={screen.path} screen={screen} count={countAt(screen)} />
            ))}
            <IconButton label={t('admin.account')} onClick={openMenu}>
              <Avatar person={person} />
            </IconButton>
          </Flex>
        </Flex>
        <Box hideBelow="lg">
          <ScreenMenu countAt={countAt} screens={screens} />
        </Box>
        <Box hideBelow="lg" mt="auto">
          <AccountPanel person={person} />
        </Box>
      </Flex>
      {notice}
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
      {tabs.length > 0 && <TabBar screens={[...tabs, ...top]} onMore={openMenu} />}
      {isMenuOpen && (
        <Dialog title={t('admin.account')} onClose={() => setMenuOpen(false)}>
          <Box mb="2" pb="2" borderBottomWidth="1px" _empty={{ display: 'none' }}>
            <ScreenMenu
              countAt={countAt}
              screens={screens.filter((screen) => !tabs.includes(screen))}
            />
          </Box>
          <AccountPanel person={person} />
        </Dialog>
      )}
    </Box>
  )
}
