import { chakra, Stack } from '@chakra-ui/react'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import type { SiteView } from '@vitrina/shared/settings/site-view'
import type { ReactElement } from 'react'
import { SummaryPanel } from '~/features/orders/summary-layout'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'

/** The terms and the privacy notice must say who the seller is and where to find them. */
export function ShopDetails({ site }: { site: SiteView }): ReactElement {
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
