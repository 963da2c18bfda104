import { chakra, Stack } from '@chakra-ui/react'
import type { GiftCardList, GiftCardRow } from '@vitrina/shared/sales/gift-cards'
import type { ReactElement } from 'react'
import { DataTable, type Column } from '~/admin/ui/data-table'
import { TagIcon } from '~/admin/ui/icons'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted } from '~/admin/ui/panel'
import { SearchBox } from '~/admin/ui/search-box'
import { useList } from '~/admin/ui/use-list'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { useMoment } from '~/lib/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { PlusIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { CardDialog, CARDS_PATH } from './card-dialog'
import { SellCardDialog } from './sell-card-dialog'

const CARD = {
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gridTemplateAreas: '"card balance" "date balance"',
}

function Balance({ card }: { card: GiftCardRow }): ReactElement {
  const t = useT()
  const money = useMoney(card.currency)
  if (card.isCancelled) return <Badge>{t('giftCards.cancelled')}</Badge>
  return (
    <>
      <chakra.p fontWeight="medium">{money(card.balance)}</chakra.p>
      <Muted fontSize="xs">{t('giftCards.of', { amount: money(card.amount) })}</Muted>
    </>
  )
}

export function CardList(): ReactElement {
  const t = useT()
  const moment = useMoment()
  const { setSearch } = useUrlState()
  const { data, error, mutate, query, filter, pathOf } = useList<GiftCardList>(CARDS_PATH)
  const open = (id: string | null): void =>
    setSearch(withQuery('', { ...query, open: id }), { replace: true })

  const columns: Column<GiftCardRow>[] = [
    {
      key: 'card',
      header: t('giftCards.card'),
      cell: ({ id, kind, ending, note, order }) => (
        <chakra.div overflowWrap="anywhere">
          <Button variant="link" size="sm" onClick={() => open(id)}>
            {t(`giftCards.${kind}`, { ending })}
          </Button>
          <Muted>{order ? t('order.title', { number: String(order) }) : note}</Muted>
        </chakra.div>
      ),
    },
    {
      key: 'date',
      header: t('orders.date'),
      inCard: { color: 'fg.muted' },
      cell: ({ issuedAt }) => moment(issuedAt),
    },
    {
      key: 'balance',
      header: t('order.credit.balance'),
      align: 'end',
      cell: (card) => <Balance card={card} />,
    },
  ]

  return (
    <>
      <PageMeta title={t('screen.giftCards')} noIndex />
      <PageHeading title={t('screen.giftCards')} description={t('giftCards.description')}>
        <Button onClick={() => open('new')}>
          <PlusIcon />
          {t('counter.sellCard')}
        </Button>
      </PageHeading>
      <Stack gap="4">
        <SearchBox
          label={t('giftCards.search')}
          value={query.q ?? ''}
          onSearch={(text) => filter('q', text)}
        />
        {error && <ListFailure title={t('giftCards.loadFailed')} error={error} onRetry={mutate} />}
        {data?.items.length === 0 ? (
          <EmptyState
            icon={<TagIcon size={32} />}
            title={t(query.q ? 'giftCards.noMatch' : 'giftCards.empty')}
            description={t(query.q ? 'giftCards.noMatchHint' : 'giftCards.emptyHint')}
          />
        ) : (
          (data || !error) && (
            <DataTable
              label={t('screen.giftCards')}
              columns={columns}
              rows={data?.items}
              keyOf={({ id }) => id}
              card={CARD}
            />
          )
        )}
      </Stack>
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
      {query.open === 'new' && (
        <SellCardDialog
          onClose={() => open(null)}
          onSold={({ id }) => {
            open(id)
            void mutate()
          }}
        />
      )}
      {query.open && query.open !== 'new' && (
        <CardDialog id={query.open} onChanged={mutate} onClose={() => open(null)} />
      )}
    </>
  )
}
