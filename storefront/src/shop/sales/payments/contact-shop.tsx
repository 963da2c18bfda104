import { Flex } from '@chakra-ui/react'
import { whatsAppLink } from '@vitrina/shared/people/phone-links'
import type { ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { ButtonAnchor } from '~/ui/button'
import { ChatIcon } from '~/ui/icons'

/** Each way of reaching the shop that its settings hold, with the message started. */
export function ContactShop({ message }: { message?: string }): ReactElement {
  const t = useT()
  const { whatsapp, email, phone } = useSite() ?? {}
  const subject = message ? `?subject=${encodeURIComponent(message)}` : ''
  return (
    <Flex wrap="wrap" gap="2">
      {whatsapp && (
        <ButtonAnchor
          variant="outline"
          href={whatsAppLink(whatsapp, message)}
          target="_blank"
          rel="noreferrer"
        >
          <ChatIcon size={18} />
          {t('order.contact.whatsapp')}
        </ButtonAnchor>
      )}
      {email && (
        <ButtonAnchor variant="outline" href={`mailto:${email}${subject}`}>
          {t('order.contact.email')}
        </ButtonAnchor>
      )}
      {phone && (
        <ButtonAnchor variant="outline" href={`tel:${phone}`}>
          {t('order.contact.phone')}
        </ButtonAnchor>
      )}
    </Flex>
  )
}
