import type { ReactElement } from 'react'
import useSWR from 'swr'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'

const COUNT_PATH = '/api/products/count?where[pickupOnly][equals]=true'

/** For a shop that doesn't offer pickup. */
export function StrandedProducts(): ReactElement | null {
  const t = useT()
  const count = useSWR<{ totalDocs: number }>(COUNT_PATH).data?.totalDocs
  return count ? <Alert tone="warning">{t('shipping.stranded', { count })}</Alert> : null
}
