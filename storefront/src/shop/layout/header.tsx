import { Box, chakra } from '@chakra-ui/react'
import { useRef, useState, useSyncExternalStore, type ReactElement } from 'react'
import { useNavigation } from 'react-router-dom'
import { useShopName, useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { SearchDialog } from '~/shop/catalog/search/search-dialog'
import { Logo } from '~/shop/content/site/logo'
import { PERSONAL_LINKS } from '~/shop/content/site/navigation'
import { useCartCount } from '~/shop/store/cart-store'
import { ButtonLink, IconButton } from '~/ui/button'
import { BagIcon, CloseIcon, MenuIcon, SearchIcon } from '~/ui/icons'
import { Container } from '~/ui/page'
import { TextLink } from '~/ui/text-link'
import { LanguageSwitcher } from './language-switcher'
import { MainMenu, menuFit } from './main-menu'
import { MENU_ID, MobileMenu } from './mobile-menu'

function SearchButton(): ReactElement {
  const t = useT()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <IconButton label={t('search.title')} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <SearchIcon size={22} />
      </IconButton>
      {isOpen && <SearchDialog onClose={() => setOpen(false)} />}
    </>
  )
}

function CartLink(): ReactElement {
  const t = useT()
  const count = useCartCount()
  return (
    <ButtonLink
      to="/cart"
      variant="ghost"
      size="icon"
      position="relative"
      aria-label={t('layout.cartWithCount', { count })}
    >
      <BagIcon size={24} />
      {count > 0 && (
        <chakra.span
          position="absolute"
          top="0.5"
          right="0"
          minW="1.125rem"
          px="1"
          bg="accent"
          color="fg.inverted"
          borderRadius="full"
          fontSize="2xs"
          fontWeight="semibold"
          lineHeight="1.125rem"
        >
          {count > 99 ? '99+' : count}
        </chakra.span>
      )}
    </ButtonLink>
  )
}

const RULED_AFTER_PX = 20

const Bar = chakra('header', {
  base: {
    position: 'sticky',
    top: '0',
    zIndex: 'header',
    // Always, since a page can be scrolled under it before the scripts have come.
    bg: 'bg',
    transition: 'box-shadow {durations.moderate}',
    '&[data-scrolled=true], &:has([data-kept])': { boxShadow: '0 1px {colors.border}' },
    // A thin line creeps along the top while a slow page loads.
    _after: {
      content: '""',
      position: 'absolute',
      top: '0',
      left: '0',
      w: '0',
      h: '2px',
      bg: 'accent',
    },
    '&[data-navigating=true]::after': { w: '90%', transition: 'width 5s {easings.settle} 0.2s' },
    _print: { position: 'static' },
  },
})

function subscribeToScroll(listener: () => void): () => void {
  window.addEventListener('scroll', listener, { passive: true })
  return () => window.removeEventListener('scroll', listener)
}

type HeaderProps = { isMenuOpen: boolean; setMenuOpen: (isOpen: boolean) => void }

export function Header({ isMenuOpen, setMenuOpen }: HeaderProps): ReactElement {
  const t = useT()
  const shopName = useShopName()
  const site = useSite()
  const logo = site?.brand.logo
  const items = site?.menus.header ?? []
  const fit = menuFit(items)
  const menu = <MainMenu items={items} />
  const isNavigating = useNavigation().state !== 'idle'
  const isScrolled = useSyncExternalStore(
    subscribeToScroll,
    () => scrollY > RULED_AFTER_PX,
    () => false,
  )
  const menuButton = useRef<HTMLButtonElement>(null)

  function closeMenu(): void {
    setMenuOpen(false)
    menuButton.current?.focus()
  }

  return (
    <Bar
      data-scrolled={isScrolled || isMenuOpen}
      data-navigating={isNavigating}
      onKeyDown={({ key }) => isMenuOpen && key === 'Escape' && closeMenu()}
    >
      <Container
        display="grid"
        gridTemplateColumns={{
          base: 'auto minmax(0, 1fr) auto',
          lg: fit === 'short' ? '1fr auto 1fr' : 'auto 1fr auto',
        }}
        alignItems="center"
        gap={{ base: '1', lg: fit === 'long' ? '10' : '4' }}
        minH="header"
      >
        <IconButton
          ref={menuButton}
          label={t('layout.menu')}
          aria-haspopup="dialog"
          aria-expanded={isMenuOpen}
          aria-controls={MENU_ID}
          onClick={() => setMenuOpen(!isMenuOpen)}
          hideFrom={fit === 'folded' ? undefined : 'lg'}
          ms="-2.5"
        >
          {isMenuOpen ? <CloseIcon size={22} /> : <MenuIcon size={22} />}
        </IconButton>
        {fit === 'short' && menu}
        <TextLink
          to="/"
          variant="plain"
          justifySelf="start"
          maxW={{ base: 'full', lg: '56', xl: 'sm' }}
          py="1"
          textStyle="headingFont"
          fontSize={{ base: '2xl', lg: '3xl' }}
          letterSpacing="-0.02em"
          truncate
          // The brand's preview puts an unsaved logo here.
          data-shop-mark={shopName}
        >
          {logo ? <Logo picture={logo} /> : <span>{shopName}</span>}
        </TextLink>
        {fit === 'long' && menu}
        <Box
          display="flex"
          alignItems="center"
          justifyContent="flex-end"
          gap={{ lg: '1' }}
          me="-2.5"
        >
          <LanguageSwitcher />
          <SearchButton />
          {PERSONAL_LINKS.map(({ to, label, Icon }) => (
            <ButtonLink
              key={to}
              to={to}
              variant="ghost"
              size="icon"
              aria-label={t(label)}
              hideBelow="md"
            >
              <Icon size={22} />
            </ButtonLink>
          ))}
          <CartLink />
        </Box>
      </Container>
      <MobileMenu isOpen={isMenuOpen} onClose={closeMenu} />
    </Bar>
  )
}
