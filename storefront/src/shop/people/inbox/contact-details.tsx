import { Box, chakra, Flex } from '@chakra-ui/react'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { displayPhone, whatsAppLink } from '@vitrina/shared/people/phone-links'
import type { ReactElement, ReactNode } from 'react'
import { withQuery } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { WhatsAppButton } from '~/ui/button'
import { ClockIcon, MailIcon, PhoneIcon, PinIcon } from '~/ui/more-icons'
import { TextAnchor } from '~/ui/text-link'

type DetailProps = { icon: ReactNode; title: string; children: ReactNode }

function Detail({ icon, title, children }: DetailProps): ReactElement {
  return (
    <Flex gap="4" py="4" borderBottomWidth="1px" _last={{ borderBottomWidth: '0' }}>
      <Box color="accent" pt="0.5">
        {icon}
      </Box>
      <Box minW="0" whiteSpace="pre-line" overflowWrap="anywhere">
        <chakra.h3 fontWeight="medium" mb="0.5">
          {title}
        </chakra.h3>
        <Box color="fg.muted">{children}</Box>
      </Box>
    </Flex>
  )
}

function WhatsAppCard({ phone }: { phone: string }): ReactElement {
  const t = useT()
  return (
    <Box bg="bg.subtle" p="6" mb="3" borderRadius="lg">
      <chakra.p textStyle="eyebrow" color="accent" mb="2">
        {t('contact.preferred')}
      </chakra.p>
      <chakra.h3 textStyle="heading">{t('contact.whatsapp')}</chakra.h3>
      <chakra.p color="fg.muted" mt="1" mb="5">
        {t('contact.whatsappHint')}
      </chakra.p>
      <WhatsAppButton href={whatsAppLink(phone)} variant="accent">
        {t('contact.chat')}
      </WhatsAppButton>
    </Box>
  )
}

export function ContactDetails({ site }: { site: SiteView }): ReactElement | null {
  const t = useT()
  const { whatsapp, address, email, phone, hours } = site
  if (![whatsapp, address, email, phone, hours].some(Boolean)) return null
  return (
    <section>
      <chakra.h2 textStyle="heading" mb="4">
        {t('contact.information')}
      </chakra.h2>
      {whatsapp && <WhatsAppCard phone={whatsapp} />}
      {address && (
        <Detail icon={<PinIcon />} title={t('contact.location')}>
          <p>{address}</p>
          <TextAnchor
            href={withQuery('https://www.google.com/maps/dir/', { api: 1, destination: address })}
            target="_blank"
            rel="noreferrer"
          >
            {t('contact.directions')}
          </TextAnchor>
        </Detail>
      )}
      {email && (
        <Detail icon={<MailIcon />} title={t('contact.email')}>
          <TextAnchor href={`mailto:${email}`}>{email}</TextAnchor>
        </Detail>
      )}
      {phone && (
        <Detail icon={<PhoneIcon />} title={t('contact.phone')}>
          <TextAnchor href={`tel:${phone}`}>{displayPhone(phone)}</TextAnchor>
        </Detail>
      )}
      {hours && (
        <Detail icon={<ClockIcon />} title={t('contact.hours')}>
          {hours}
        </Detail>
      )}
    </section>
  )
}
