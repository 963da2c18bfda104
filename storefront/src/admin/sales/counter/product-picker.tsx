import { chakra, Grid, Stack } from '@chakra-ui/react'
import type { CounterProduct, CounterProductList } from '@vitrina/shared/sales/counter-views'
import { useState, type PropsWithChildren, type ReactElement } from 'react'
import useSWR from 'swr'
import { productsPath, type Picked } from '~/admin/catalog/scanning/find-products'
import { ScanBox } from '~/admin/catalog/scanning/scan-box'
import { live } from '~/admin/live/live'
import { ListFailure } from '~/admin/ui/list-failure'
import { Waiting } from '~/admin/ui/waiting'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { HangerIcon } from '~/ui/icons'
import { ProductTile } from './product-tile'
import type { Ticket } from './use-ticket'
import { VariantDialog } from './variant-dialog'

const TILES = 12

/** Its children go under the search. */
export function ProductPicker({
  ticket,
  isBusy,
  children,
}: PropsWithChildren<{ ticket: Ticket; isBusy?: boolean }>): ReactElement {
  const t = useT()
  const [query, setQuery] = useState({ q: '', page: 1 })
  const [open, setOpen] = useState<CounterProduct | null>(null)
  const { data, error, mutate } = useSWR<CounterProductList, ApiError>(
    productsPath({ ...query, limit: TILES, locale: useLocale() }),
    { keepPreviousData: true, ...live('stock', 'products') },
  )

  function pick(product: CounterProduct): void {
    const [only, another] = product.variants
    if (only && !another && ticket.countOf([only]) < only.available) ticket.add(product, only)
    else setOpen(product)
  }

  function addScanned({ product, variant }: Picked): number | string {
    const held = ticket.countOf([variant])
    if (isBusy) return t('scan.late')
    if (variant.price === 0) return t('counter.unpriced')
    if (held >= variant.available) return t('counter.noMore', { count: variant.available })
    ticket.add(product, variant)
    return held + 1
  }

  return (
    <Stack as="section" aria-label={t('counter.products')} gap="4">
      <ScanBox
        label={t('counter.search')}
        value={query.q}
        onSearch={(q) => setQuery({ q, page: 1 })}
        scans={ticket.scans}
        onScan={addScanned}
      />
      {children}
      {error && <ListFailure title={t('counter.loadFailed')} error={error} onRetry={mutate} />}
      {!data && !error && <Waiting />}
      {data?.total === 0 && (
        <EmptyState
          icon={<HangerIcon size={32} />}
          title={t('counter.noProducts')}
          description={t(query.q ? 'counter.noMatchHint' : 'counter.noProductsHint')}
        />
      )}
      <Grid
        as="ul"
        templateColumns={{
          base: 'repeat(3, minmax(0, 1fr))',
          xl: 'repeat(4, minmax(0, 1fr))',
        }}
        columnGap="3"
        rowGap="4"
      >
        {data?.items.map((product) => (
          <ProductTile
            key={product.id}
            product={product}
            count={ticket.countOf(product.variants)}
            onPick={() => pick(product)}
          />
        ))}
      </Grid>
      {data && data.pages > 1 && (
        <chakra.div display="flex" justifyContent="space-between">
          <Button
            variant="ghost"
            size="sm"
            disabled={query.page <= 1}
            onClick={() => setQuery({ ...query, page: query.page - 1 })}
          >
            {t('common.previousPage')}
          </Button>
          <Button
            variant="ghost"
            size="sm"
            disabled={query.page >= data.pages}
            onClick={() => setQuery({ ...query, page: query.page + 1 })}
          >
            {t('common.nextPage')}
          </Button>
        </chakra.div>
      )}
      {open && <VariantDialog product={open} ticket={ticket} onClose={() => setOpen(null)} />}
    </Stack>
  )
}
