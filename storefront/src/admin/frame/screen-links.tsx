import { chakra, type HTMLChakraProps } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { NavLink } from 'react-router'
import { useT } from '~/lib/use-t'
import type { Screen } from './screens'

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

export function ScreenLinks({ screens, ...props }: ScreenLinksProps): ReactElement | null {
  const t = useT()
  if (screens.length === 0) return null
  return (
    <chakra.nav aria-label={t('admin.screens')} display="grid" gap="0.5" {...props}>
      {screens.map(({ path, name, Icon }) => (
        <ScreenLink key={path} to={path} end={path === '/admin'} prefetch="intent">
          <Icon />
          {t(`screen.${name}`)}
        </ScreenLink>
      ))}
    </chakra.nav>
  )
}
