import { chakra, Flex, Grid } from '@chakra-ui/react'
import type { StaffProductList, StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import { SHEET_FORMATS } from '@vitrina/shared/platform/sheet-formats'
import { useState, type ReactElement } from 'react'
import { IMPORT_SCREEN } from '~/admin/frame/screens'
import { live } from '~/admin/live/live'
import { ListFailure } from '~/admin/ui/list-failure'
import { useList } from '~/admin/ui/use-list'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, ButtonAnchor, ButtonLink } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { EmptyState } from '~/ui/empty-state'
import { PlusIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { ProductDialog } from '../product-form/product-dialog'
import { StockDialog } from '../stock/stock-dialog'
import { BulkBar } from './bulk-bar'
import { CollectionFilter } from './collection-filter'
import { DeleteDialog } from './delete-dialog'
import { ProductFilters } from './product-filters'
import { ProductTable } from './product-table'
import { useLastList } from './use-last-list'
import { useSelection } from './use-selection'

function ExportButton(): ReactElement {
  const t = useT()
  const locale = useLocale()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button variant="link" onClick={() => setOpen(true)}>
        {t('productExport.open')}
      </Button>
      {isOpen && (
        <Dialog title={t('productExport.title')} onClose={() => setOpen(false)}>
          <chakra.p color="fg.muted">{t('productExport.hint')}</chakra.p>
          <Grid templateColumns={{ md: '1fr 1fr' }} gap="3" mt="5">
            {SHEET_FORMATS.map((format) => (
              <ButtonAnchor
                key={format}
                href={withQuery('/api/staff/product-export', { format, locale })}
                download
                variant={format === 'xlsx' ? 'solid' : 'outline'}
              >
                {t(`productExport.${format}`)}
              </ButtonAnchor>
            ))}
          </Grid>
        </Dialog>
      )}
    </>
  )
}

export function ProductList(): ReactElement {
  const t = useT()
  const list = useList<StaffProductList>('/api/staff/products', live('stock', 'products'))
  const { data, error, mutate, pathOf } = list
  const { rows: lastRows, isDamaged } = useLastList(list)
  const rows = data?.items ?? lastRows
  const isEmptyShop = data?.total === 0 && Object.keys(list.query).length === 0 && !list.isLoading
  const { page: _page, sort, ...filters } = list.query
  const idsPath = withQuery('/api/staff/product-ids', filters)
  const selection = useSelection(rows ?? [], data?.total ?? rows?.length ?? 0, idsPath)
  const [editing, setEditing] = useState<{ id?: number; isCopy?: boolean } | null>(null)
  const [stocking, setStocking] = useState<StaffProductRow | null>(null)
  const [deleting, setDeleting] = useState<StaffProductRow | null>(null)

  return (
    <>
      <PageMeta title={t('products.title')} noIndex />
      <PageHeading
        title={t('products.title')}
        description={
          <Flex as="span" wrap="wrap" align="baseline" columnGap="4" my="-2.5">
            <span>
              {data ? t('products.count', { count: data.total }) : !error && t('common.loading')}
            </span>
            <ButtonLink to="/admin/products/categories" variant="link" color="fg">
              {t('categories.title')}
            </ButtonLink>
            <ButtonLink to="/admin/products/collections" variant="link" color="fg">
              {t('collections.title')}
            </ButtonLink>
          </Flex>
        }
        alignItems="flex-start"
        gap="2"
      >
        <Flex wrap="wrap" columnGap={{ base: '4', md: '6' }}>
          <Button px="4" onClick={() => setEditing({})}>
            <PlusIcon />
            {t('products.add')}
          </Button>
          <ButtonLink to={IMPORT_SCREEN} variant="link">
            {t('importScreen.open')}
          </ButtonLink>
          {!isEmptyShop && <ExportButton />}
        </Flex>
      </PageHeading>
      {!isEmptyShop && <ProductFilters list={list} />}
      {filters.collection && (
        <CollectionFilter
          slug={filters.collection}
          onRemove={() => list.filter('collection', '')}
        />
      )}
      {error && (
        <ListFailure
          title={t('products.loadFailed')}
          error={error}
          action={t('products.refresh')}
          onRetry={mutate}
        />
      )}
      {isDamaged && (
        <Alert tone="warning" title={t('products.damagedList')} mb="4">
          {t('products.damagedList.backup')}
        </Alert>
      )}
      {lastRows && (
        <Alert tone="warning" mb="4">
          {t('products.lastList')}
        </Alert>
      )}
      {isEmptyShop ? (
        <EmptyState
          title={t('importScreen.emptyShop')}
          description={t('importScreen.emptyShopHint')}
        >
          <ButtonLink to={IMPORT_SCREEN}>{t('importScreen.title')}</ButtonLink>
        </EmptyState>
      ) : data?.total === 0 ? (
        <EmptyState title={t('products.empty')} description={t('products.emptyHint')} />
      ) : (
        (rows || !error) && (
          <ProductTable
            rows={rows}
            selection={selection}
            onStock={setStocking}
            onCopied={({ id }) => {
              void mutate()
              setEditing({ id, isCopy: true })
            }}
            onEdit={setEditing}
            onDelete={setDeleting}
            onChanged={() => mutate()}
          />
        )
      )}
      {selection.count > 0 && (
        <BulkBar
          selection={selection}
          idsPath={withQuery(idsPath, { sort })}
          onChanged={() => mutate()}
        />
      )}
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
      {editing && (
        <ProductDialog
          id={editing.id}
          isCopy={editing.isCopy}
          onSaved={() => void mutate()}
          onClose={() => setEditing(null)}
        />
      )}
      {stocking && (
        <StockDialog
          product={stocking}
          onChanged={() => mutate()}
          onClose={() => setStocking(null)}
        />
      )}
      {deleting && (
        <DeleteDialog
          product={deleting}
          onDeleted={() => void mutate()}
          onClose={() => setDeleting(null)}
        />
      )}
    </>
  )
}
