import { chakra } from '@chakra-ui/react'
import type { PageView } from '@vitrina/shared/content/page-view'
import type { ReactElement } from 'react'
import { Columns } from '~/features/orders/summary-layout'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { PageHeading } from '~/ui/page'
import { ArticleBody } from './article-body'
import { DeliveryRates } from './delivery-rates'
import { ShopDetails } from './shop-details'
import { useLongDate } from './use-long-date'

export function PageArticle({ page }: { page: PageView }): ReactElement {
  const t = useT()
  const site = useSite()
  const longDate = useLongDate()
  return (
    <chakra.article overflowWrap="anywhere">
      <PageHeading title={page.title} description={page.summary} mb={{ base: '8', md: '12' }} />
      <Columns>
        <div>
          {page.showsDeliveries && site && <DeliveryRates site={site} />}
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
