import { chakra, type HTMLChakraProps } from '@chakra-ui/react'
import { can } from '@vitrina/shared/people/roles'
import type { ReactElement } from 'react'
import { NavLink } from 'react-router'
import { MailIcon } from '~/features/contact/icons'
import { useT } from '~/lib/use-t'
import { BagIcon, HangerIcon } from '~/ui/icons'
import type { Person } from '../session/use-session'

const SCREENS = [
  { path: '/admin/products', name: 'products.title', needs: 'catalog', Icon: HangerIcon },
  { path: '/admin/orders', name: 'orders.title', needs: 'sales', Icon: BagIcon },
  { path: '/admin/mailbox', name: 'mailbox.title', needs: 'team', Icon: MailIcon },
] as const

const ScreenLink = chakra(NavLink, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    minH: 'touch',
    px: '3',
    borderRadius: 'md',
    fontSize: 'sm',
    fontWeight: 'medium',
    lgDown: { flex: '1', justifyContent: 'center', gap: '2', px: '2', mb: '2' },
    '&:hover:not([aria-current])': { bg: 'bg.muted' },
    '&[aria-current]': { bg: 'bg.inverted', color: 'fg.inverted' },
  },
})

type ScreenLinksProps = HTMLChakraProps<'nav'> & { person: Person }

export function ScreenLinks({ person, ...props }: ScreenLinksProps): ReactElement | null {
  const t = useT()
  const screens = SCREENS.filter(({ needs }) => can(person, needs))
  if (screens.length === 0) return null
  return (
    <chakra.nav aria-label={t('admin.screens')} display="flex" gap="1" {...props}>
      {screens.map(({ path, name, Icon }) => (
        <ScreenLink key={path} to={path} prefetch="render">
          <Icon />
          {t(name)}
        </ScreenLink>
      ))}
    </chakra.nav>
  )
}
