import type { StaffDiscount } from '@vitrina/shared/sales/discount'
import { useState, type ReactElement } from 'react'
import { TagIcon } from '~/admin/ui/icons'
import { ListFailure } from '~/admin/ui/list-failure'
import { useDocuments } from '~/admin/ui/use-documents'
import { PageMeta } from '~/lib/page-meta'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { PlusIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { DiscountDialog } from './discount-dialog'
import { DiscountTable } from './discount-table'

export function DiscountList(): ReactElement {
  const t = useT()
  const site = useSite()
  const { data, error, mutate, pathOf } = useDocuments<StaffDiscount>('discounts', {
    sort: '-createdAt',
  })
  const [editing, setEditing] = useState<Partial<StaffDiscount>>()

  function finish(): void {
    setEditing(undefined)
    void mutate()
  }

  return (
    <>
      <PageMeta title={t('screen.discounts')} noIndex />
      <PageHeading title={t('screen.discounts')} description={t('discounts.description')}>
        <Button onClick={() => setEditing({})}>
          <PlusIcon />
          {t('discounts.new')}
        </Button>
      </PageHeading>
      {error && <ListFailure title={t('discounts.loadFailed')} error={error} onRetry={mutate} />}
      {data?.items.length === 0 ? (
        <EmptyState
          icon={<TagIcon size={32} />}
          title={t('discounts.empty')}
          description={t('discounts.emptyHint')}
        />
      ) : (
        (data || !error) && (
          <DiscountTable rows={data?.items} onEdit={setEditing} onChanged={mutate} />
        )
      )}
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
      {editing && site && (
        <DiscountDialog
          discount={editing}
          site={site}
          onSaved={finish}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  )
}
