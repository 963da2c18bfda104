import { Grid } from '@chakra-ui/react'
import type { StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import type { StockView } from '@vitrina/shared/catalog/stock-views'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { ListFailure } from '~/admin/ui/list-failure'
import { Waiting } from '~/admin/ui/waiting'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Dialog } from '~/ui/dialog'
import { AdjustmentForm } from './adjustment-form'
import { StockHistory } from './stock-history'

const HISTORY_PAGE_SIZE = 10

type StockDialogProps = { product: StaffProductRow; onChanged: () => unknown; onClose: () => void }

export function StockDialog({ product, onChanged, onClose }: StockDialogProps): ReactElement {
  const t = useT()
  const locale = useLocale()
  const [page, setPage] = useState(1)
  const { data, error, mutate } = useSWR<StockView, ApiError>(
    withQuery(`/api/staff/products/${product.id}/stock`, {
      page,
      limit: HISTORY_PAGE_SIZE,
      locale,
    }),
    // A count goes with the stock that was on show. Changing that unseen would undo a sale.
    {
      keepPreviousData: true,
      dedupingInterval: 0,
      revalidateOnFocus: false,
      revalidateOnReconnect: false,
    },
  )

  function reload(): Promise<unknown> {
    setPage(1)
    onChanged()
    return mutate()
  }

  return (
    <Dialog title={t('stock.title', { name: product.name })} onClose={onClose}>
      {error && <ListFailure title={t('stock.loadFailed')} error={error} onRetry={mutate} />}
      {data ? (
        <Grid gap="6">
          <AdjustmentForm variants={data.variants} reload={reload} />
          <StockHistory stock={data} onPage={setPage} />
        </Grid>
      ) : (
        !error && <Waiting />
      )}
    </Dialog>
  )
}
