import { Flex } from '@chakra-ui/react'
import { whatsAppLink } from '@vitrina/shared/people/phone-links'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button, WhatsAppButton } from '~/ui/button'
import { CopyIcon } from '~/ui/icons'
import { useCopy } from '~/ui/use-copy'

/** Opens the phone's own sheet, where there is one. Closing that sheet is no failure. */
export function share(text: string): void {
  if ('share' in navigator) navigator.share({ text }).catch(() => undefined)
}

/** The ways to put a message in a chat. */
export function ShareButtons({ message }: { message: string }): ReactElement {
  const t = useT()
  const copy = useCopy()
  return (
    <Flex wrap="wrap" gap="2" css={{ '& > *': { flex: '1 0 auto' } }}>
      {'share' in navigator && <Button onClick={() => share(message)}>{t('share.sheet')}</Button>}
      <WhatsAppButton href={whatsAppLink('', message)}>{t('share.whatsApp')}</WhatsAppButton>
      <Button variant="outline" onClick={() => void copy(message)}>
        <CopyIcon />
        {t('share.copy')}
      </Button>
    </Flex>
  )
}
