import type { StaffProductList } from '@vitrina/shared/catalog/staff-views'
import { STOCK_STATUSES } from '@vitrina/shared/catalog/stock-status'
import { useEffect, useEffectEvent } from 'react'
import { z } from 'zod'
import { CACHED_PRODUCTS_KEY } from '~/admin/session/use-sign-out'
import type { List } from '~/admin/ui/use-list'
import { createLocalStore, useLocalStore } from '~/lib/local-store'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'

type Rows = StaffProductList['items']

/** What a row can't be drawn without. */
const drawable = z.array(
  z.object({
    id: z.number(),
    name: z.string(),
    category: z.object({ shortName: z.string() }),
    picture: z.object({ url: z.string(), sources: z.array(z.object({})) }).nullable(),
    price: z.number(),
    stock: z.number().nullable(),
    status: z.enum(STOCK_STATUSES),
    soldOut: z.array(z.string()).optional(),
  }),
)
const isRows = (stored: unknown): stored is Rows => drawable.safeParse(stored).success

const lastRows = createLocalStore<Rows | null>({
  key: CACHED_PRODUCTS_KEY,
  empty: [],
  damaged: null,
  // Rows kept by an earlier version name no sold-out sizes.
  parse: (stored) =>
    isRows(stored) ? stored.map(({ soldOut = [], ...row }) => ({ ...row, soldOut })) : null,
})

type LastList = { rows?: Rows; isDamaged: boolean }

/** The rows last loaded on this device, only while the shop can't be reached. */
export function useLastList({ data, error }: List<StaffProductList>): LastList {
  const t = useT()
  const stored = useLocalStore(lastRows)
  useEffect(() => {
    if (data) lastRows.set(data.items)
  }, [data])

  const isUnreachable = error?.code === 'unavailable' || error?.code === 'failed'
  const last = data?.items ?? stored
  const isDamaged = isUnreachable && last === null
  const warn = useEffectEvent(() =>
    toast({
      tone: 'danger',
      title: t('products.damagedList'),
      description: t('products.damagedList.later'),
    }),
  )
  useEffect(() => {
    if (isDamaged) warn()
  }, [isDamaged])

  return { rows: isUnreachable && last?.length ? last : undefined, isDamaged }
}
