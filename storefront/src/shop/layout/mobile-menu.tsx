import { Box, chakra } from '@chakra-ui/react'
import type { LinkView } from '@vitrina/shared/content/link-view'
import { useEffect, useRef, type ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { PERSONAL_LINKS, useDepartmentLinks } from '~/shop/content/site/navigation'
import { ButtonLink } from '~/ui/button'
import { useCloseOnBack } from '~/ui/close-on-back'
import { ChevronDownIcon, ChevronRightIcon } from '~/ui/icons'
import { TextLink } from '~/ui/text-link'

export const MENU_ID = 'menu'

const BELOW_HEADER = {
  // The header is not at the screen's top while an announcement shows above it.
  position: 'absolute',
  top: '100%',
  h: 'calc(100dvh - {sizes.header})',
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
    px: '5',
    pt: '3',
    pb: '24',
    bg: 'bg',
    color: 'fg',
    borderTopWidth: '1px',
    overflowY: 'auto',
    overscrollBehavior: 'contain',
    animation: 'slide-in {durations.moderate} {easings.settle}',
    '& summary': {
      display: 'flex',
      alignItems: 'center',
      justifyContent: 'space-between',
      py: '2.5',
      cursor: 'pointer',
      '&::-webkit-details-marker': { display: 'none' },
    },
    '& details[open] svg': { rotate: '180deg' },
    '& details a': { ps: '4', fontSize: 'md', fontWeight: 'normal' },
  },
})

type MobileMenuProps = { isOpen: boolean; onClose: () => void }

/** Not a modal, so that the header above it still works. */
export function MobileMenu({ isOpen, onClose }: MobileMenuProps): ReactElement {
  const t = useT()
  const items = useSite()?.menus.header ?? []
  const listed = items.flatMap((item) => ('to' in item ? item : item.links))
  const departments = useDepartmentLinks().filter(({ to }) => !listed.some((own) => own.to === to))
  const panel = useRef<HTMLDialogElement>(null)
  useCloseOnBack(onClose, isOpen)
  useEffect(() => {
    if (isOpen) panel.current?.focus({ preventScroll: true })
  }, [isOpen])

  const link = ({ to, label }: LinkView, index: number): ReactElement => (
    <TextLink key={index} to={to} onClick={onClose} variant="quiet" display="block" py="2.5">
      {label}
    </TextLink>
  )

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
          <Box fontSize="lg" fontWeight="medium">
            {items.map((item, index) =>
              'to' in item ? (
                link(item, index)
              ) : (
                <details key={index}>
                  <summary>
                    {item.label}
                    <ChevronDownIcon size={18} />
                  </summary>
                  {item.links.map(link)}
                </details>
              ),
            )}
          </Box>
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
                {label}
                <ChevronRightIcon size={16} />
              </TextLink>
            ))}
          </Box>
        </nav>
      </Panel>
    </>
  )
}
