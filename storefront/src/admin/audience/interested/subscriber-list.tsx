import { Box, chakra } from '@chakra-ui/react'
import type { SubscriberList } from '@vitrina/shared/audience/audience-views'
import type { ReactElement } from 'react'
import { useDay } from '~/admin/people/customers/use-day'
import { Muted } from '~/admin/ui/panel'
import { useList } from '~/admin/ui/use-list'
import { withQuery } from '~/lib/api'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { ButtonAnchor } from '~/ui/button'
import { TextLink } from '~/ui/text-link'
import { AudienceList } from './audience-list'

export function Subscribers(): ReactElement {
  const t = useT()
  const day = useDay()
  const locale = useLocale()
  const list = useList<SubscriberList>('/api/staff/subscribers')
  const { data, query } = list
  return (
    <AudienceList tab="newsletter" list={list} hint={t('audience.newsletter.hint')}>
      {data && !query.q && (
        <ButtonAnchor
          href={withQuery('/api/staff/subscriber-export', { locale })}
          download
          variant="outline"
          alignSelf={{ md: 'start' }}
        >
          {t('audience.newsletter.export', { count: data.total })}
        </ButtonAnchor>
      )}
      <chakra.ul fontSize="sm" overflowWrap="anywhere">
        {data?.items.map(({ id, name, email, at, source }) => (
          <Box as="li" key={id} py="3" borderTopWidth="1px">
            <TextLink to={`/admin/customers/${id}`} fontWeight="medium">
              {[name, email].filter(Boolean).join(' · ')}
            </TextLink>
            <Muted>
              {t('customers.marketing.recorded', {
                day: day(at),
                source: t(`customers.source.${source}`),
              })}
            </Muted>
          </Box>
        ))}
      </chakra.ul>
    </AudienceList>
  )
}
