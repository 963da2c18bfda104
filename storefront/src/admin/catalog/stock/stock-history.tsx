import { chakra, Flex, Grid } from '@chakra-ui/react'
import type { MovementView, StockView } from '@vitrina/shared/catalog/stock-views'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import type { ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { TextLink } from '~/ui/text-link'
import { Section } from '../product-form/section'

function Movement({
  movement,
  variant,
}: {
  movement: MovementView
  variant: string
}): ReactElement {
  const t = useT()
  const intl = useIntl()
  const moment = useMoment()
  const { at, delta, quantityAfter, reason, note, person, order } = movement

  return (
    <Flex as="li" justify="space-between" gap="4" fontSize="sm">
      <chakra.div minW="0" overflowWrap="anywhere">
        <chakra.p fontWeight="medium">
          {[t(`movement.${reason}`), variant].filter(Boolean).join(' · ')}
        </chakra.p>
        {order !== null && (
          <TextLink to={adminOrderPath(order)}>
            {t('stock.order', { number: String(order) })}
          </TextLink>
        )}
        {note && <p>{note}</p>}
        <chakra.p color="fg.muted" fontSize="xs">
          {[moment(at), person].filter(Boolean).join(' · ')}
        </chakra.p>
      </chakra.div>
      <chakra.div flexShrink={0} textAlign="end">
        <chakra.p fontWeight="semibold" color={delta > 0 ? 'success' : 'danger'}>
          {intl.formatNumber(delta, { signDisplay: 'always' })}
        </chakra.p>
        <chakra.p color="fg.muted" fontSize="xs">
          {t('stock.after', { count: quantityAfter })}
        </chakra.p>
      </chakra.div>
    </Flex>
  )
}

type StockHistoryProps = { stock: StockView; onPage: (page: number) => void }

export function StockHistory({ stock, onPage }: StockHistoryProps): ReactElement {
  const t = useT()
  const { items, page, pages } = stock.history
  const nameOf = ({ variantId }: MovementView): string =>
    stock.variants.find(({ id }) => id === variantId)?.name ?? t('stock.removedVariant')

  return (
    <Section title={t('stock.history')}>
      {items.length === 0 ? (
        <chakra.p color="fg.muted" fontSize="sm">
          {t('stock.noHistory')}
        </chakra.p>
      ) : (
        <Grid as="ol" gap="4">
          {items.map((movement) => (
            <Movement key={movement.id} movement={movement} variant={nameOf(movement)} />
          ))}
        </Grid>
      )}
      {pages > 1 && (
        <Flex justify="space-between">
          <Button
            variant="outline"
            size="sm"
            disabled={page === 1}
            onClick={() => onPage(page - 1)}
          >
            {t('stock.newer')}
          </Button>
          <Button
            variant="outline"
            size="sm"
            disabled={page >= pages}
            onClick={() => onPage(page + 1)}
          >
            {t('stock.older')}
          </Button>
        </Flex>
      )}
    </Section>
  )
}
