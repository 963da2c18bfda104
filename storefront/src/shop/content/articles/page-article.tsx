import { chakra, Stack } from '@chakra-ui/react'
import type { PageView } from '@vitrina/shared/content/page-view'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import type { ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useLongDate } from '~/lib/use-long-date'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { PageHeading } from '~/ui/page'
import { Columns, SummaryPanel } from '~/ui/summary-layout'
import { ArticleBody } from './article-body'
import { DeliveryRates } from './delivery-rates'

/** The terms and the privacy notice must say who the seller is and where to find them. */
function ShopDetails({ site }: { site: SiteView }): ReactElement {
  const t = useT()
  return (
    <SummaryPanel title={t('content.shopDetails')}>
      <Stack gap="2" fontSize="sm" whiteSpace="pre-line" overflowWrap="anywhere">
        <chakra.p fontWeight="semibold">{site.name}</chakra.p>
        {site.address && <p>{site.address}</p>}
        {site.email && <p>{site.email}</p>}
        {site.phone && <p>{displayPhone(site.phone)}</p>}
      </Stack>
      <ButtonLink to="/contact" variant="outline">
        {t('content.writeToUs')}
      </ButtonLink>
    </SummaryPanel>
  )
}

export function PageArticle({ page }: { page: PageView }): ReactElement {
  const t = useT()
  const site = useSite()
  const longDate = useLongDate()
  return (
    <chakra.article overflowWrap="anywhere">
      <PageHeading title={page.title} description={page.summary} mb={{ base: '8', md: '12' }} />
      <Columns>
        <div>
          {page.deliveries.length > 0 && <DeliveryRates deliveries={page.deliveries} />}
          {page.body && <ArticleBody body={page.body} embeds={page.embeds} />}
          <chakra.p mt="10" fontSize="sm" color="fg.muted">
            {t('content.updated', { date: longDate(page.updatedAt) })}
          </chakra.p>
        </div>
        {site && <ShopDetails site={site} />}
      </Columns>
    </chakra.article>
  )
}
