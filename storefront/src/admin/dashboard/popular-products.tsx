import { chakra } from '@chakra-ui/react'
import type { DashboardView } from '@vitrina/shared/dashboard/dashboard-view'
import type { ReactElement } from 'react'
import { withQuery } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Picture } from '~/ui/picture'
import { Card, Nothing, RowLink } from './card'

export function PopularProducts({ view }: { view: DashboardView }): ReactElement {
  const t = useT()
  const { popularProducts, catalogSize } = view
  return (
    <Card title={t('dashboard.popular')}>
      {popularProducts.length === 0 && (
        <Nothing>
          {t(catalogSize > 0 ? 'dashboard.chart.empty' : 'dashboard.popular.noProducts')}
        </Nothing>
      )}
      <ol>
        {popularProducts.map(({ id, name, picture, units }) => (
          <chakra.li key={id} borderTopWidth="1px">
            <RowLink to={withQuery('/admin/products', { q: name })}>
              <Picture picture={picture} sizes="40px" alt="" w="10" flexShrink={0} />
              <chakra.span flex="1" minW="0" fontWeight="medium" overflowWrap="anywhere">
                {name}
              </chakra.span>
              <chakra.span color="fg.muted">{t('dashboard.popular.units', { units })}</chakra.span>
            </RowLink>
          </chakra.li>
        ))}
      </ol>
    </Card>
  )
}
