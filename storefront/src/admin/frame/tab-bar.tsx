import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { NavLink, useLocation } from 'react-router-dom'
import { useT } from '~/lib/use-t'
import { MenuIcon } from '~/ui/icons'
import { isShowing, type Screen } from './screens'

const TAB = {
  base: {
    display: 'grid',
    flex: '1',
    placeItems: 'center',
    alignContent: 'center',
    gap: '0.5',
    h: '14',
    color: 'fg.muted',
    fontSize: 'xs',
    fontWeight: 'medium',
    whiteSpace: 'nowrap',
    '&[aria-current]': { color: 'accent' },
  },
}
const TabLink = chakra(NavLink, TAB)
const TabButton = chakra('button', TAB)

/** Of the daily screens, the busiest, under the thumb. */
export function TabBar({
  screens,
  onMore,
}: {
  screens: Screen[]
  onMore: () => void
}): ReactElement {
  const t = useT()
  const { pathname } = useLocation()
  const isDaily = screens.some((screen) => isShowing(screen, pathname))
  return (
    <chakra.nav
      aria-label={t('admin.tabs')}
      hideFrom="lg"
      display="flex"
      position="fixed"
      insetX="0"
      bottom="0"
      zIndex="2"
      pb="env(safe-area-inset-bottom)"
      bg="bg.panel"
      borderTopWidth="1px"
      _print={{ display: 'none' }}
    >
      {screens
        .filter(({ place }) => place === 'tabs')
        .map(({ path, name, Icon }) => (
          <TabLink key={path} to={path} end={path === '/admin'} prefetch="render">
            <Icon />
            {t(`screen.${name}`)}
          </TabLink>
        ))}
      <TabButton
        type="button"
        aria-haspopup="dialog"
        aria-current={!isDaily || undefined}
        onClick={onMore}
      >
        <MenuIcon />
        {t('admin.more')}
      </TabButton>
    </chakra.nav>
  )
}
