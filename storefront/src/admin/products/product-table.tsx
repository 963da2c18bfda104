import { chakra, Flex } from '@chakra-ui/react'
import type { StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { IconButton } from '~/ui/button'
import { TrashIcon } from '~/ui/icons'
import { Picture } from '~/ui/picture'
import { Price } from '~/ui/price'
import { DataTable, type Column } from '../ui/data-table'
import { PencilIcon } from '../ui/icons'
import { FeaturedStar } from './featured-star'

const TONES = { 'in-stock': 'success', 'low-stock': 'warning', 'out-of-stock': 'danger' } as const

const CARD = {
  gridTemplateColumns: 'auto minmax(0, 1fr) auto auto',
  gridTemplateAreas: '"product product product price" "status stock featured actions"',
  columnGap: '0',
  pb: '1',
}
const NOT_IN_CARD = { display: 'none' }

type ProductTableProps = {
  rows: StaffProductRow[] | undefined
  onEdit: (product: StaffProductRow) => void
  onDelete: (product: StaffProductRow) => void
  onChanged: () => Promise<unknown>
}

function ProductCell({ product }: { product: StaffProductRow }): ReactElement {
  const t = useT()
  return (
    <Flex align="center" gap="3">
      <Picture picture={product.picture} sizes="48px" alt="" w="12" flexShrink={0} />
      <Flex wrap="wrap" columnGap="1.5" rowGap="0.5" minW="0" overflowWrap="anywhere">
        <chakra.p w="full" fontWeight="medium">
          {product.name}
        </chakra.p>
        <chakra.p hideFrom="md" w="full" color="fg.muted" fontSize="xs">
          {`#${product.id} · ${product.category.shortName}`}
        </chakra.p>
        {product.unpriced && <Badge tone="danger">{t('products.unpriced')}</Badge>}
        {!product.visible && <Badge>{t('products.hidden')}</Badge>}
      </Flex>
    </Flex>
  )
}

export function ProductTable({
  rows,
  onEdit,
  onDelete,
  onChanged,
}: ProductTableProps): ReactElement {
  const t = useT()
  const columns: Column<StaffProductRow>[] = [
    { key: 'id', header: t('products.id'), inCard: NOT_IN_CARD, cell: ({ id }) => id },
    { key: 'product', header: t('products.product'), cell: (row) => <ProductCell product={row} /> },
    {
      key: 'category',
      header: t('products.category'),
      inCard: NOT_IN_CARD,
      cell: ({ category }) => category.shortName,
    },
    {
      key: 'price',
      header: t('products.price'),
      align: 'end',
      inCard: { ps: '2', fontWeight: 'medium' },
      cell: ({ price, priceVaries }) => <Price amount={price} isFrom={priceVaries} />,
    },
    {
      key: 'stock',
      header: t('products.stock'),
      align: 'end',
      inCard: { ps: '2', textAlign: 'start', color: 'fg.muted', fontSize: 'xs' },
      cell: ({ stock }) =>
        stock === null ? t('products.untracked') : t('products.units', { count: stock }),
    },
    {
      key: 'status',
      header: t('products.status'),
      cell: ({ status }) => <Badge tone={TONES[status]}>{t(`stockStatus.${status}`)}</Badge>,
    },
    {
      key: 'featured',
      header: t('products.featured'),
      cell: (row) => <FeaturedStar product={row} onChanged={onChanged} />,
    },
    {
      key: 'actions',
      header: t('admin.actions'),
      align: 'end',
      cell: (row) => (
        <Flex justify="flex-end">
          <IconButton label={t('products.editOne', { name: row.name })} onClick={() => onEdit(row)}>
            <PencilIcon />
          </IconButton>
          <IconButton
            label={t('products.deleteOne', { name: row.name })}
            onClick={() => onDelete(row)}
          >
            <TrashIcon />
          </IconButton>
        </Flex>
      ),
    },
  ]

  return (
    <DataTable
      label={t('products.title')}
      columns={columns}
      rows={rows}
      keyOf={(product) => product.id}
      card={CARD}
    />
  )
}
