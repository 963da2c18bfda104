import { Box, chakra } from '@chakra-ui/react'
import { useEffect, useRef, type PropsWithChildren, type ReactElement } from 'react'
import { useLocation } from 'react-router-dom'
import { HydrateLater } from '~/lib/early/hydrate-later'
import { useSite } from '~/lib/site-context'
import { useOpenHere } from '~/lib/use-open-here'
import { useT } from '~/lib/use-t'
import { Analytics } from '~/shop/audience/analytics/analytics'
import { AccountSync } from '~/shop/people/accounts/account-sync'
import { forgetDraftValue, readDraft } from '~/shop/store/checkout-draft'
import { ButtonAnchor } from '~/ui/button'
import { toast } from '~/ui/toast'
import { AnnouncementBar } from './announcement-bar'
import { Footer } from './footer'
import { Header } from './header'

export function Frame({ children }: PropsWithChildren): ReactElement {
  const t = useT()
  const site = useSite()
  const { pathname } = useLocation()
  const [isMenuOpen, setMenuOpen] = useOpenHere()
  const main = useRef<HTMLElement>(null)
  const shownPath = useRef(pathname)

  // No page load tells a screen reader of a new page, so the focus does, unless the page took it.
  useEffect(() => {
    const isNewPage = shownPath.current !== pathname
    shownPath.current = pathname
    if (isNewPage && !main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true })
  }, [pathname])

  // `noteCode` has just taken it from the link.
  useEffect(() => {
    if (!readDraft().isCodeNew) return
    forgetDraftValue('isCodeNew')
    toast({ title: t('cart.codeKept') })
  }, [t])

  return (
    <Box display="flex" flexDirection="column" minH="100dvh">
      <ButtonAnchor
        href="#content"
        position="fixed"
        top="-20"
        left="4"
        zIndex="toast"
        _focus={{ top: '3.5' }}
      >
        {t('layout.skip')}
      </ButtonAnchor>
      <AnnouncementBar />
      <Header isMenuOpen={isMenuOpen} setMenuOpen={setMenuOpen} />
      <chakra.main ref={main} id="content" tabIndex={-1} flex="1" minH="70dvh" inert={isMenuOpen}>
        {site?.demo && (
          <chakra.p
            px="4"
            py="1.5"
            bg="accent.subtle"
            color="accent.emphasized"
            fontSize="xs"
            textAlign="center"
            _print={{ display: 'none' }}
          >
            {t('layout.demo')}
          </chakra.p>
        )}
        {children}
      </chakra.main>
      <div inert={isMenuOpen}>
        <HydrateLater>
          <Footer />
        </HydrateLater>
      </div>
      <Analytics inert={isMenuOpen} />
      <AccountSync />
    </Box>
  )
}
