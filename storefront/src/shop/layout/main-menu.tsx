import { chakra } from '@chakra-ui/react'
import type { LinkView } from '@vitrina/shared/content/link-view'
import type { MenusView, Submenu } from '@vitrina/shared/content/menus-view'
import type { ReactElement } from 'react'
import { useLocation } from 'react-router-dom'
import { LocaleLink } from '~/lib/locale-link'
import { withoutLocale } from '~/lib/locale-path'
import { useT } from '~/lib/use-t'
import { ChevronDownIcon } from '~/ui/icons'
import { Dropdown } from './dropdown'

type Items = MenusView['header']

/** On a small laptop: beside a logo in the middle, in two rows after the logo, or in the phone's drawer. */
export function menuFit(items: Items): 'short' | 'long' | 'folded' {
  const letters = items.reduce((sum, item) => sum + item.label.length + ('to' in item ? 3 : 6), 0)
  if (letters <= 58) return 'short'
  return letters <= 120 ? 'long' : 'folded'
}

const Nav = chakra('nav', {
  base: {
    display: 'flex',
    hideBelow: 'lg',
    flexWrap: 'wrap',
    alignItems: 'center',
    columnGap: { lg: '4', xl: '8' },
    fontSize: 'sm',
    fontWeight: 'medium',
    '& a': { display: 'block', py: '2', textUnderlineOffset: '0.6em' },
    '& :is(a:hover, a[aria-current])': { textDecoration: 'underline 1px' },
  },
})

function MenuLink({ to, label }: LinkView): ReactElement {
  const { pathname, search } = useLocation()
  const path = withoutLocale(pathname)
  return (
    <LocaleLink to={to} aria-current={to === path || to === path + search ? 'page' : undefined}>
      {label}
    </LocaleLink>
  )
}

function MenuDropdown({ label, links }: Submenu): ReactElement {
  const children = (
    <>
      {label}
      <ChevronDownIcon size={14} />
    </>
  )
  return (
    <Dropdown
      button={{ children, size: 'sm', px: '2', mx: '-2', gap: '1' }}
      left="-4"
      w="max-content"
      minW="48"
      maxH="75vh"
      px="4"
      overflowY="auto"
    >
      {() => links.map((link, index) => <MenuLink key={index} {...link} />)}
    </Dropdown>
  )
}

/** For a wide screen. A phone has `MobileMenu`. */
export function MainMenu({ items }: { items: Items }): ReactElement {
  return (
    <Nav aria-label={useT()('layout.mainNav')}>
      {items.map((item, index) =>
        'to' in item ? <MenuLink key={index} {...item} /> : <MenuDropdown key={index} {...item} />,
      )}
    </Nav>
  )
}
