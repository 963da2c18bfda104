import { chakra, Flex } from '@chakra-ui/react'
import type { StaffProduct, StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import type { ReactElement } from 'react'
import { failureTitle } from '~/admin/ui/failure-title'
import { DataTable, type Column } from '~/admin/ui/data-table'
import { PencilIcon } from '~/admin/ui/icons'
import { useSend } from '~/forms/use-send'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Button, IconButton } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import { CopyIcon, TrashIcon } from '~/ui/icons'
import { Picture } from '~/ui/picture'
import { Price } from '~/ui/price'
import { Spinner } from '~/ui/spinner'
import { toast } from '~/ui/toast'
import { FeaturedStar } from './featured-star'
import type { Selection } from './use-selection'

type DuplicateButtonProps = { product: StaffProductRow; onCopied: (copy: StaffProduct) => void }

function DuplicateButton({ product, onCopied }: DuplicateButtonProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const path = `/api/staff/products/${product.id}/duplicate`
  const { send, isBusy } = useSend(async (api) => onCopied(await api(path, { method: 'POST' })), {
    onFailure: (error) => {
      const title = t(failureTitle(error, 'products.toast.duplicateFailed'))
      toast({ tone: 'danger', title, description: errorMessage(error) })
    },
  })

  return (
    <IconButton
      label={t('products.duplicateOne', { name: product.name })}
      onClick={() => void send()}
    >
      {isBusy ? <Spinner /> : <CopyIcon />}
    </IconButton>
  )
}

const NAMED_VARIANTS = 3

const TONES = { 'in-stock': 'success', 'low-stock': 'warning', 'out-of-stock': 'danger' } as const

const CARD = {
  gridTemplateColumns: 'auto minmax(0, 1fr) 2.75rem 5.5rem',
  gridTemplateAreas: `"product product product price" "product product product featured" "status stock actions actions"`,
  gap: '0',
  pb: '1',
  // The status, the stock and three buttons don't fit on one line.
  '@media (width < 23rem)': {
    gridTemplateColumns: 'minmax(0, 1fr) 5.5rem 2.75rem',
    gridTemplateAreas: `"product product featured" "status price price" "stock actions actions"`,
  },
}

type ProductTableProps = {
  rows: StaffProductRow[] | undefined
  selection: Selection
  onEdit: (product: StaffProductRow) => void
  onStock: (product: StaffProductRow) => void
  onCopied: (copy: { id: number }) => void
  onDelete: (product: StaffProductRow) => void
  onChanged: () => Promise<unknown>
}

type ProductCellProps = { product: StaffProductRow; selection: Selection }

function ProductCell({ product, selection }: ProductCellProps): ReactElement {
  const t = useT()
  const { soldOut } = product
  return (
    <Flex align="center" gap="3" css={{ '& > label': { flexShrink: 0 } }}>
      <Checkbox
        aria-label={t('products.bulk.selectOne', { name: product.name })}
        label={<Picture picture={product.picture} sizes="48px" alt="" w="12" />}
        checked={selection.rows.includes(product)}
        onChange={() => selection.toggle(product)}
      />
      <Flex
        wrap="wrap"
        columnGap="1.5"
        rowGap="0.5"
        minW={{ base: '0', md: '6.5rem', xl: '7.5rem' }}
        overflowWrap="anywhere"
      >
        <chakra.p w="full" fontWeight="medium">
          {product.name}
        </chakra.p>
        <chakra.p hideFrom="xl" w="full" color="fg.muted" fontSize="xs">
          {`#${product.id} · ${product.category.shortName}`}
        </chakra.p>
        {product.unpriced && <Badge tone="danger">{t('products.unpriced')}</Badge>}
        {!product.visible && <Badge>{t('products.hidden')}</Badge>}
        {product.status !== 'out-of-stock' && soldOut.length > 0 && (
          <chakra.p w="full" color="danger" fontSize="xs">
            {t('products.soldOut', {
              names: soldOut.slice(0, NAMED_VARIANTS).join(', '),
              more: Math.max(0, soldOut.length - NAMED_VARIANTS),
            })}
          </chakra.p>
        )}
      </Flex>
    </Flex>
  )
}

export function ProductTable(props: ProductTableProps): ReactElement {
  const { rows, selection, onEdit, onStock, onCopied, onDelete, onChanged } = props
  const t = useT()
  const columns: Column<StaffProductRow>[] = [
    { key: 'id', header: t('products.id'), isWideOnly: true, cell: ({ id }) => id },
    {
      key: 'product',
      header: t('products.product'),
      cell: (row) => <ProductCell product={row} selection={selection} />,
    },
    {
      key: 'category',
      header: t('products.category'),
      isWideOnly: true,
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
      inCard: { ps: '2', textAlign: 'start' },
      cell: (row) => (
        <Button
          variant="link"
          size="sm"
          px="0"
          minH="touch"
          whiteSpace="nowrap"
          onClick={() => onStock(row)}
        >
          {row.stock === null ? t('products.untracked') : t('products.units', { count: row.stock })}
          <chakra.span srOnly>{t('stock.open', { name: row.name })}</chakra.span>
        </Button>
      ),
    },
    {
      key: 'status',
      header: t('products.status'),
      cell: ({ status }) => <Badge tone={TONES[status]}>{t(`stockStatus.${status}`)}</Badge>,
    },
    {
      key: 'featured',
      header: t('products.featured'),
      inCard: { textAlign: 'end' },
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
          <DuplicateButton product={row} onCopied={onCopied} />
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
