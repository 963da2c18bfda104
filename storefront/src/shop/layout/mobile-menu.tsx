import { Box, chakra } from '@chakra-ui/react'
import { useEffect, useRef, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { PAGE_LINKS, PERSONAL_LINKS, useDepartmentLinks } from '~/shop/content/site/navigation'
import { ButtonLink } from '~/ui/button'
import { useCloseOnBack } from '~/ui/close-on-back'
import { ChevronRightIcon } from '~/ui/icons'
import { TextLink } from '~/ui/text-link'

export const MENU_ID = 'menu'

const BELOW_HEADER = {
  position: 'fixed',
  top: '{sizes.header}',
  bottom: '0',
  zIndex: -1,
  display: 'none',
  _open: { display: 'block' },
  // A tap that is kept for the scripts shows it at once, and it stays while one of its links waits.
  [`header:has([aria-controls=${MENU_ID}][data-kept], #${MENU_ID} [data-kept]) &`]: {
    display: 'block',
  },
} as const

const Backdrop = chakra('div', {
  base: {
    ...BELOW_HEADER,
    insetX: '0',
    bg: 'bg.backdrop',
    cursor: 'pointer',
    animation: 'fade {durations.moderate}',
  },
})

const Panel = chakra('dialog', {
  base: {
    ...BELOW_HEADER,
    '--slide-from': 'translateX(-100%)',
    w: 'min(26rem, 90vw)',
    h: 'auto',
    px: '5',
    pt: '3',
    pb: '6',
    bg: 'bg',
    color: 'fg',
    borderTopWidth: '1px',
    overflowY: 'auto',
    overscrollBehavior: 'contain',
    animation: 'slide-in {durations.moderate} {easings.settle}',
  },
})

type MobileMenuProps = { isOpen: boolean; onClose: () => void }

/** Not a modal, so that the header above it still works. */
export function MobileMenu({ isOpen, onClose }: MobileMenuProps): ReactElement {
  const t = useT()
  const departments = useDepartmentLinks()
  const panel = useRef<HTMLDialogElement>(null)
  useCloseOnBack(onClose, isOpen)
  useEffect(() => {
    if (isOpen) panel.current?.focus()
  }, [isOpen])

  return (
    <>
      <Backdrop data-open={isOpen || undefined} onClick={onClose} />
      <Panel
        ref={panel}
        id={MENU_ID}
        open={isOpen}
        tabIndex={-1}
        outline="none"
        aria-label={t('layout.menu')}
      >
        <nav aria-label={t('layout.mainNav')}>
          {PAGE_LINKS.map(({ to, label }) => (
            <TextLink
              key={to}
              to={to}
              onClick={onClose}
              variant="quiet"
              display="block"
              py="2.5"
              fontSize="lg"
              fontWeight="medium"
            >
              {t(label)}
            </TextLink>
          ))}
          <Box display="grid" gridTemplateColumns="1fr 1fr" gap="2" mt="4">
            {PERSONAL_LINKS.map(({ to, label, Icon }) => (
              <ButtonLink key={to} to={to} onClick={onClose} variant="outline" px="2">
                <Icon />
                {t(label)}
              </ButtonLink>
            ))}
          </Box>
          <Box mt="6">
            {departments.map(({ to, label }) => (
              <TextLink
                key={to}
                to={to}
                onClick={onClose}
                variant="quiet"
                display="flex"
                alignItems="center"
                justifyContent="space-between"
                py="3.5"
                borderTopWidth="1px"
              >
                {t(label)}
                <ChevronRightIcon size={16} />
              </TextLink>
            ))}
          </Box>
        </nav>
      </Panel>
    </>
  )
}
