import { chakra, Flex, Grid } from '@chakra-ui/react'
import { displayPhone, whatsAppLink } from '@vitrina/shared/people/phone-links'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { WhatsAppButton } from '~/ui/button'
import { PageHeading } from '~/ui/page'
import { TextAnchor } from '~/ui/text-link'
import type { CustomerProps } from './use-customer'
import { useDay } from './use-day'

export function CustomerSummary({ customer }: CustomerProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const day = useDay()
  const { name, email, phone, lastOrderAt } = customer
  const figures = [
    [t('customers.spent'), money(customer.spent)],
    [t('customers.orders'), customer.orders],
    [t('customers.lastOrder'), lastOrderAt ? day(lastOrderAt) : t('customers.never')],
    [t('customers.since'), day(customer.since)],
  ]
  const contact = (
    <Flex as="span" wrap="wrap" columnGap="5" rowGap="2">
      {email && <TextAnchor href={`mailto:${email}`}>{email}</TextAnchor>}
      {phone && <TextAnchor href={`tel:${phone}`}>{displayPhone(phone)}</TextAnchor>}
      {!email && !phone && t('customers.noContact')}
    </Flex>
  )
  return (
    <div>
      <PageHeading title={name} description={contact} overflowWrap="anywhere" mb="5">
        {phone && (
          <WhatsAppButton href={whatsAppLink(phone)}>{t('staffOrder.whatsApp')}</WhatsAppButton>
        )}
      </PageHeading>
      <Grid as="dl" templateColumns={{ base: '1fr 1fr', md: 'repeat(4, 1fr)' }} gap="3">
        {figures.map(([label, value]) => (
          <chakra.div key={label} p="4" layerStyle="panel">
            <chakra.dt color="fg.muted" fontSize="sm">
              {label}
            </chakra.dt>
            <chakra.dd mt="1" fontSize={{ base: 'lg', xl: 'xl' }} fontWeight="medium">
              {value}
            </chakra.dd>
          </chakra.div>
        ))}
      </Grid>
    </div>
  )
}
