import { Box, chakra } from '@chakra-ui/react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { IconButton } from './button'
import { CloseIcon } from './icons'
import { TextLink } from './text-link'
import { toast, type Toast } from './toast'
import { TONE_ICONS } from './tone'

const VISIBLE_MS = 5000

const dismiss = (): void => toast(null)

export function ToastCard({ notice }: { notice: Toast }): ReactElement {
  const t = useT()
  const ref = useRef<HTMLDivElement>(null)
  const [isHeld, setHeld] = useState(false)
  const { title, description, link, tone = 'success' } = notice
  const Icon = TONE_ICONS[tone]

  // Only a popover can show above an open dialog.
  useEffect(() => {
    const card = ref.current
    if (!card?.showPopover) return
    card.popover = 'manual'
    card.showPopover()
    return () => card.removeAttribute('popover')
  }, [notice])

  useEffect(() => {
    if (isHeld) return
    const timer = setTimeout(dismiss, VISIBLE_MS)
    return () => clearTimeout(timer)
  }, [notice, isHeld])

  return (
    <Box
      ref={ref}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
      position="fixed"
      inset="auto 1rem 1rem auto"
      zIndex="toast"
      display="flex"
      gap="3"
      w="min(24rem, 100% - 2rem)"
      p="4"
      // As a popover, WebKit would give it a scrollbar.
      overflow="visible"
      bg="bg.panel"
      color="fg"
      borderWidth="1px"
      borderRadius="lg"
      boxShadow="raised"
      fontSize="sm"
      animation="rise {durations.moderate} {easings.settle}"
      _print={{ display: 'none' }}
    >
      <Box color={tone}>
        <Icon />
      </Box>
      <Box flex="1" minW="0">
        <chakra.p fontWeight="semibold">{title}</chakra.p>
        {description && <chakra.p color="fg.muted">{description}</chakra.p>}
        {link && (
          <TextLink
            to={link.to}
            onClick={dismiss}
            display="inline-block"
            py="3"
            mb="-3"
            fontWeight="medium"
          >
            {link.label}
          </TextLink>
        )}
      </Box>
      <IconButton label={t('common.close')} onClick={dismiss} m="-3">
        <CloseIcon size={16} />
      </IconButton>
    </Box>
  )
}
