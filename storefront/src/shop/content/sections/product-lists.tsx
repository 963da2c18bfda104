import { Box } from '@chakra-ui/react'
import type { Department } from '@vitrina/shared/catalog/catalog-terms'
import type { CollectionSection, FeaturedSection } from '@vitrina/shared/content/section-views'
import type { ReactElement } from 'react'
import { withQuery } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { whenReachable } from '~/lib/when-reachable'
import { ProductGrid } from '~/shop/catalog/browsing/product-grid'
import { ButtonAnchor } from '~/ui/button'
import { Chips } from '~/ui/chips'
import { EmptyState } from '~/ui/empty-state'
import { useDepartments } from '../site/navigation'
import { Band, SectionHeading, SeeAll, type Place, type SectionProps } from './band'
import { chosenDepartment } from './chosen-department'

/** A phone's first row. */
const priorityCount = ({ isFirst }: Place): number => (isFirst ? 2 : 0)

function NoProducts({ department }: { department: Department | null }): ReactElement {
  const t = useT()
  if (department) return <EmptyState headingAs="h3" title={t('home.featured.emptyDepartment')} />
  return (
    <EmptyState
      headingAs="h3"
      title={t('home.featured.empty')}
      description={t('home.featured.emptyHint')}
    >
      <ButtonAnchor href="/admin/products" variant="link">
        {t('home.featured.manage')}
      </ButtonAnchor>
    </EmptyState>
  )
}

export function FeaturedProducts({ section, place }: SectionProps<FeaturedSection>): ReactElement {
  const t = useT()
  const { products, showsDepartments } = section
  const { params, isPending, setSearch } = useUrlState()
  const department = showsDepartments ? chosenDepartment(params) : null
  const choices = useDepartments()
    .filter((each) => each !== 'other')
    .map((value) => ({ value, label: t(`catalog.department.${value}`) }))

  return (
    <Band place={place}>
      <SectionHeading section={section}>
        {showsDepartments && (department || products.length > 0) && choices.length > 1 && (
          <Box w={{ base: 'full', md: 'auto' }}>
            <Chips
              label={t('home.featured.departments')}
              choices={[{ value: null, label: t('catalog.all') }, ...choices]}
              value={department}
              onChange={(department) =>
                whenReachable(() => setSearch(withQuery('', { department }), { replace: true }))
              }
            />
          </Box>
        )}
      </SectionHeading>
      {products.length > 0 ? (
        <ProductGrid products={products} isStale={isPending} priorityCount={priorityCount(place)} />
      ) : (
        <NoProducts department={department} />
      )}
      <SeeAll to="/products">{t('home.featured.viewAll')}</SeeAll>
    </Band>
  )
}

export function CollectionProducts({
  section,
  place,
}: SectionProps<CollectionSection>): ReactElement {
  const t = useT()
  return (
    <Band place={place}>
      <SectionHeading section={section} />
      <ProductGrid products={section.products} priorityCount={priorityCount(place)} />
      <SeeAll to={section.link}>{t('home.collection.viewAll')}</SeeAll>
    </Band>
  )
}
