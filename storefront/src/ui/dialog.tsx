import { Box, chakra } from '@chakra-ui/react'
import {
  useId,
  useLayoutEffect,
  useRef,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react'
import { useT } from '~/lib/use-t'
import { IconButton } from './button'
import { useCloseOnBack } from './close-on-back'
import { CloseIcon } from './icons'

const SLIDE = 'slide-in {durations.moderate} {easings.settle}'
const DRAWER = { w: 'min(26rem, 90vw)', h: '100dvh', animation: SLIDE }

const Surface = chakra('dialog', {
  base: {
    flexDirection: 'column',
    maxW: '100vw',
    maxH: '100dvh',
    bg: 'bg',
    color: 'fg',
    boxShadow: 'raised',
    _open: { display: 'flex' },
    // The look's own variable, which is set on the backdrop too.
    _backdrop: { bg: 'var(--color-bg-backdrop)', animation: 'fade {durations.moderate}' },
  },
  variants: {
    placement: {
      center: {
        '--slide-from': 'translateY(1.5rem)',
        mx: 'auto',
        mt: 'auto',
        mb: { base: '0', md: 'auto' },
        w: 'full',
        maxW: { base: '100vw', md: 'lg' },
        maxH: '92dvh',
        borderTopRadius: 'xl',
        borderBottomRadius: { md: 'xl' },
        animation: SLIDE,
      },
      // Stays put while its contents grow, and clear of a phone's keyboard.
      top: {
        '--slide-from': 'translateY(-1.5rem)',
        mx: 'auto',
        mt: { md: '8' },
        w: 'full',
        maxW: { base: '100vw', md: 'xl' },
        maxH: '92dvh',
        borderTopRadius: { md: 'xl' },
        borderBottomRadius: 'xl',
        animation: SLIDE,
      },
      start: { ...DRAWER, me: 'auto', '--slide-from': 'translateX(-100%)' },
      end: { ...DRAWER, ms: 'auto', '--slide-from': 'translateX(100%)' },
      full: { w: '100vw', h: '100dvh', animation: 'fade {durations.moderate}' },
    },
  },
  defaultVariants: { placement: 'center' },
})

type DialogProps = Omit<ComponentProps<typeof Surface>, 'title' | 'onClose'> & {
  title: ReactNode
  /** Asked for by Escape, Back, the close button and the backdrop. The parent decides. */
  onClose: () => void
  /** Off for one that opens while the router is moving through the history. */
  closesOnBack?: boolean
  footer?: ReactNode
}

/** A native modal, open for as long as it is rendered. `start` and `end` make it a drawer. */
export function Dialog({
  title,
  onClose,
  closesOnBack,
  footer,
  children,
  ...props
}: DialogProps): ReactElement {
  const t = useT()
  const titleId = useId()
  const ref = useRef<HTMLDialogElement>(null)
  useCloseOnBack(onClose, closesOnBack)

  // Closing it before it leaves the page makes the browser give the focus back.
  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    return () => dialog?.close()
  }, [])

  function requestClose(event: SyntheticEvent): void {
    if (event.target !== event.currentTarget) return
    event.preventDefault()
    onClose()
  }

  return (
    <Surface
      ref={ref}
      aria-labelledby={titleId}
      onCancel={requestClose}
      onMouseDown={requestClose}
      // A second Escape closes it without asking, though the parent may be keeping it open.
      onClose={({ currentTarget }) => currentTarget.open || currentTarget.showModal()}
      {...props}
    >
      <Box display="flex" alignItems="center" gap="4" ps="5" pe="3" py="3.5">
        <chakra.h2 id={titleId} textStyle="heading" flex="1" minW="0" lineClamp={2}>
          {title}
        </chakra.h2>
        <IconButton label={t('common.close')} onClick={onClose}>
          <CloseIcon />
        </IconButton>
      </Box>
      <Box
        flex="1 1 auto"
        minH="0"
        px="5"
        pt="1"
        pb="6"
        overflowY="auto"
        overscrollBehavior="contain"
      >
        {children}
      </Box>
      {footer && (
        <Box display="flex" justifyContent="flex-end" gap="3" px="5" py="4" borderTopWidth="1px">
          {footer}
        </Box>
      )}
    </Surface>
  )
}
