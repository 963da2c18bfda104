import { Box, chakra, Flex } from '@chakra-ui/react'
import type { ChosenProduct } from '@vitrina/shared/catalog/staff-collections'
import type { StaffProductList, StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted } from '~/admin/ui/panel'
import { SearchBox } from '~/admin/ui/search-box'
import { Waiting } from '~/admin/ui/waiting'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import { Dialog } from '~/ui/dialog'
import { ProductLine } from './product-line'

function asChosen({ id, name, visible, picture }: StaffProductRow): ChosenProduct {
  return { id, name, visible, thumbnail: picture?.sources[0]?.url ?? null }
}

type ProductSearchProps = {
  chosen: ChosenProduct[]
  onChange: (chosen: ChosenProduct[]) => void
  onClose: () => void
}

/** Every product, newest first or as searched for, to tick those of a collection. */
export function ProductSearch({ chosen, onChange, onClose }: ProductSearchProps): ReactElement {
  const t = useT()
  const locale = useLocale()
  const [query, setQuery] = useState({ q: '', page: 1 })
  const { data, error, mutate } = useSWR<StaffProductList, ApiError>(
    withQuery('/api/staff/products', { ...query, locale }),
    { keepPreviousData: true },
  )
  const ids = new Set(chosen.map(({ id }) => id))
  const toggle = (row: StaffProductRow): void =>
    onChange(
      ids.has(row.id) ? chosen.filter(({ id }) => id !== row.id) : [...chosen, asChosen(row)],
    )

  const footer = (
    <>
      <chakra.p role="status" flex="1" alignSelf="center" fontSize="sm">
        {t('products.bulk.selected', { count: chosen.length })}
      </chakra.p>
      <Button onClick={onClose}>{t('collections.pick.done')}</Button>
    </>
  )

  function turnTo(page: number, button: HTMLElement): void {
    if (page < 1 || page > (data?.pages ?? 1)) return
    setQuery({ ...query, page })
    button.closest('dialog')?.querySelector('ul')?.scrollIntoView({ block: 'start' })
  }

  return (
    <Dialog title={t('collections.pick')} footer={footer} h="92dvh" onClose={onClose}>
      <Box position="sticky" top="-1" zIndex="1" py="1" bg="bg">
        <SearchBox
          label={t('products.search')}
          value={query.q}
          onSearch={(q) => setQuery({ q, page: 1 })}
        />
      </Box>
      {error && <ListFailure title={t('products.loadFailed')} error={error} onRetry={mutate} />}
      {!data && !error && <Waiting />}
      {data?.total === 0 && <Muted mt="4">{t('products.empty')}</Muted>}
      <chakra.ul mt="2" scrollMarginTop="16">
        {data?.items.map((row) => (
          <chakra.li key={row.id} borderBottomWidth="1px">
            <Checkbox
              label={<ProductLine product={asChosen(row)} />}
              checked={ids.has(row.id)}
              onChange={() => toggle(row)}
            />
          </chakra.li>
        ))}
      </chakra.ul>
      {data && data.pages > 1 && (
        <Flex align="center" justify="space-between" gap="2" mt="3" fontSize="sm">
          <Button
            variant="ghost"
            aria-disabled={query.page === 1}
            onClick={({ currentTarget }) => turnTo(query.page - 1, currentTarget)}
          >
            {t('collections.pick.previous')}
          </Button>
          <span>{t('collections.pick.page', { page: data.page, pages: data.pages })}</span>
          <Button
            variant="ghost"
            aria-disabled={query.page >= data.pages}
            onClick={({ currentTarget }) => turnTo(query.page + 1, currentTarget)}
          >
            {t('collections.pick.next')}
          </Button>
        </Flex>
      )}
    </Dialog>
  )
}
