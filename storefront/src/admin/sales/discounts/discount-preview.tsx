import { Box, chakra, Flex, Grid } from '@chakra-ui/react'
import type {
  DiscountChanges,
  DiscountPreview,
  TouchedProduct,
} from '@vitrina/shared/sales/staff-discounts'
import { useEffect, useState, type ReactElement } from 'react'
import useSWRInfinite from 'swr/infinite'
import { ProductLine } from '~/admin/catalog/collections/product-line'
import { ListFailure } from '~/admin/ui/list-failure'
import { Facts, Muted, Panel } from '~/admin/ui/panel'
import { Waiting } from '~/admin/ui/waiting'
import { api, withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Price } from '~/ui/price'

const TYPING_PAUSE_MS = 400
const PAGE_SIZE = 8

/** Without what changes no price, so that typing that asks for nothing. */
function pricing(terms: DiscountChanges): DiscountChanges {
  const {
    kind,
    percent,
    amount,
    buy,
    pay,
    minimum,
    excludesSale,
    products,
    categories,
    collections,
  } = terms
  return {
    kind,
    percent,
    amount,
    buy,
    pay,
    minimum,
    excludesSale,
    products,
    categories,
    collections,
  }
}

export function askPreview(
  terms: DiscountChanges,
  id: string | undefined,
  page = 1,
): Promise<DiscountPreview> {
  return api(withQuery('/api/staff/discounts/preview', { id, page, limit: PAGE_SIZE }), {
    body: pricing(terms),
  })
}

function Sample({
  sample,
  isFreeShipping,
}: {
  sample: NonNullable<DiscountPreview['sample']>
  isFreeShipping: boolean
}): ReactElement {
  const t = useT()
  const money = useMoney()
  return (
    <Panel title={t('discounts.preview.sample')}>
      <Grid as="ul" gap="2">
        {sample.lines.map(({ name, quantity, unitPrice, compareAtPrice }, index) => (
          <Flex as="li" key={index} justify="space-between" gap="3">
            {`${quantity} × ${name}`}
            <Price
              amount={unitPrice * quantity}
              compareAt={compareAtPrice && compareAtPrice * quantity}
              flexShrink={0}
            />
          </Flex>
        ))}
      </Grid>
      <Box pt="3" borderTopWidth="1px" fontWeight="medium">
        <Facts
          rows={[
            [t('order.discount'), sample.discount > 0 && money(-sample.discount)],
            [t('delivery.standard'), isFreeShipping && t('order.free')],
            [t('order.total'), money(sample.total)],
          ]}
        />
      </Box>
    </Panel>
  )
}

function Touched({ product }: { product: TouchedProduct }): ReactElement {
  const t = useT()
  const money = useMoney()
  return (
    <Flex as="li" align="center" gap="3" borderTopWidth="1px">
      <ProductLine product={product} />
      <Box flexShrink={0} textAlign="end">
        <Price amount={product.lowered} compareAt={product.price} />
        {product.cost !== undefined && (
          <chakra.p color="danger" fontSize="xs">
            {t('discounts.preview.cost', { cost: money(product.cost) })}
          </chakra.p>
        )}
      </Box>
    </Flex>
  )
}

/** `terms` is missing while they have a mistake. */
export function Preview({ terms, id }: { terms?: DiscountChanges; id?: string }): ReactElement {
  const t = useT()
  const typed = terms && JSON.stringify(pricing(terms))
  const [asked, ask] = useState(typed)
  useEffect(() => {
    const timer = setTimeout(() => ask(typed), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed])
  const { data, error, mutate, size, setSize, isLoading } = useSWRInfinite<
    DiscountPreview,
    ApiError
  >(
    (index) => (asked ? { asked, id, page: index + 1 } : null),
    (key: { asked: string; page: number }) => askPreview(JSON.parse(key.asked), id, key.page),
    { keepPreviousData: true, revalidateFirstPage: false, revalidateOnMount: true },
  )
  const [first] = data ?? []
  if (!terms) return <Muted fontSize="sm">{t('discounts.preview.incomplete')}</Muted>
  if (error)
    return <ListFailure title={t('discounts.preview.failed')} error={error} onRetry={mutate} />
  if (!data || !first) return <Waiting />
  const isStale = typed !== asked || isLoading
  return (
    <Grid templateColumns="minmax(0, 1fr)" gap="4" aria-busy={isStale} opacity={isStale ? 0.6 : 1}>
      {first.belowCost > 0 && (
        <Alert tone="warning">{t('discounts.belowCost', { count: first.belowCost })}</Alert>
      )}
      {first.sample && (
        <Sample sample={first.sample} isFreeShipping={terms.kind === 'free-shipping'} />
      )}
      <Panel title={t('discounts.preview.touches', { count: first.total })}>
        {first.total > 0 && terms.kind !== 'sale' && terms.kind !== 'free-shipping' && (
          <Muted mt="-2">{t('discounts.preview.perUnit')}</Muted>
        )}
        <ul>
          {data
            .flatMap(({ items }) => items)
            .map((product) => (
              <Touched key={product.id} product={product} />
            ))}
        </ul>
        {size < first.pages && (
          <Button
            variant="outline"
            loading={data.length < size}
            onClick={() => void setSize(size + 1)}
          >
            {t('collections.showMore', { count: first.total - size * PAGE_SIZE })}
          </Button>
        )}
        {first.uncosted > 0 && (
          <Muted>{t('discounts.preview.uncosted', { count: first.uncosted })}</Muted>
        )}
      </Panel>
    </Grid>
  )
}
